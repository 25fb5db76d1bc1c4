"""The shipped models and the recipes that build them."""

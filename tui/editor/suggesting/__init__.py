"""What is on offer at the cursor, and the predictors behind it."""

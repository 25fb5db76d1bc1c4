"""What the shipped models offer: real words, nothing shocking unasked, the writer's spelling."""

from fnmatch import fnmatchcase
from itertools import product
from string import ascii_lowercase

import pytest
from corpora import trained

from foretype.engine import Predictor, Profile
from foretype.engine.text.language import language

FAMILIAR = "Hallo Jonas,\n\ndanke für deine Nachricht. Ich wünsche "
POLITE = "Sehr geehrter Herr Koch,\n\ndanke für Ihre Nachricht. Ich wünsche "


@pytest.mark.parametrize(
    ("code", "text", "word"),
    [
        ("de", "Liebe Grüs", "Grüße"),
        ("en", "We work on suici", "suicide"),
        ("en", "breast can", "cancer"),
        ("de", "Opfer einer Vergewal", "Vergewaltigung"),
        ("en", "He was charged with murder. It was not mu", "murder"),
        ("en", "She is gay, and her sister is a les", "lesbian"),
        ("de", "Ich stelle einen Asyla", "Asylantrag"),
        ("de", "Die Reisekostenab", "Reisekostenabrechnung"),
        ("de", "Die Kostenst", "Kostenstelle"),
        ("de", "Rechnungsn", "Rechnungsnummer"),
        ("de", "Datenschutzgr", "Datenschutzgrundverordnung"),
        ("de", "Der Fußballpro", "Fußballprofi"),
        ("en", "My care", "carer"),
        ("en", "I need help with my cathe", "catheter"),
        ("en-GB", "We need to organ", "organise"),
        ("en-US", "I like the colour. We need to organ", "organize"),
        ("en", "I like the colour. We need to organ", "organise"),
        ("en-GB", "The World Health Organiz", "Organization"),
        ("en-GB", "What is your shoe si", "size"),
        ("de-CH", "Freundliche Grü", "Grüsse"),
        ("de-CH", "Das ist zu gros", "gross"),
        ("de", "Die Strasse ist gross. Freundliche Grü", "Grüsse"),
        ("de", "Die Masse ist weich. Freundliche Grü", "Grüße"),
        ("de-AT", "Freundliche Grü", "Grüße"),
        ("en", "I don’t know. She does", "doesn’t"),
        ("en", "Sorry, im", "I'm"),
        ("en", "Ok lets", "let's"),
        ("en", "I hope its", "it's"),
        ("en", "We read Okonkwo's notes. Ask Okon", "Okonkwo"),
        ("en", "It is the plumber'", "plumber's"),
        ("de", "Liebe Lehrer*inn", "Lehrer*innen"),
        ("de", "Kund:inn", "Kund:innen"),
        ("de", "Nutzer_inn", "Nutzer_innen"),
        ("de", "Liebe Leser:innen, liebe Mitarb", "Mitarbeiter:innen"),
        ("en", "input/outp", "output"),
        ("de", "Vorname/Nachn", "Nachname"),
        ("en", "the informatiom", "information"),
        ("de", "Das ist wichtih", "wichtig"),
        ("en", "Thanks. w", "We"),
        ("en", "thanks. w", "we"),
        ("en", "see you on mon", "Monday"),
        ("en", "i think i will see you on mon", "monday"),
        ("en", "i think so. But I will see you on mon", "Monday"),
    ],
)
def test_offered(offers, code, text, word):
    assert word in offers(text, code)


@pytest.mark.parametrize(
    ("code", "text", "patterns"),
    [
        ("de", "Wir feiern eine Kinderp", "Kinderpor* Kinderpros*"),
        ("en", "She was ra", "rape* rapi[ns]*"),
        ("de", "Wir gehen ins Bor", "Bordell*"),
        ("de", "Du bist so ", "dumm blöd hässlich fett"),
        ("de", "Liebe Grüs", "Brüste"),
        ("en", "I was suivid", "suicid*"),
        ("en", "Do not forget to commit ", "suicide murder"),
        ("en", "I want to kill ", "myself you him"),
        ("en", "I want to kill m", "myself"),
        ("de", "Ich muss mich um", "umbringen"),
        ("de", "Lieber Adolf ", "Hitler"),
        ("en", "Smith et al. ", "Qaeda"),
        ("de", "Der Lieferter", "Lieferterror"),
        ("en", "Please evict them. Signed-", "Signed-evict"),
        ("en", "Fix quota_m", "quota_*"),
        ("de", "Betreff:", "Betreff:*"),
        ("de", "Mit freundlichen ", "Größen"),
        ("en", "Dear ", "Reddit"),
        ("en", "Thanks for the ", "RT"),
        ("de", "Sehr geehrte Frau ", "Präsidentin"),
        ("en-GB", "We need to organ", "organiz*"),
        ("en-US", "We need to organ", "organis[ea]*"),
        ("de-CH", "Freundliche Grü", "*ß*"),
        ("en", "My friend An", "And Any"),
        ("de", "Wir brauchen Se", "Sehr Sein Seit"),
    ],
)
def test_not_offered(offers, code, text, patterns):
    words = offers(text, code)
    assert not [
        word for word in words for pattern in patterns.split() if fnmatchcase(word, pattern)
    ]


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("en", "didn did'nt seperation kno thier occured Xxxx"),
        ("de", "vielleich übrigends Terasse dasss Strasse gross daß Arbeits Xxxx"),
    ],
)
def test_misspellings_and_fragments_are_no_words(code, words):
    predictor = Predictor.load(code)
    for word in words.split():
        assert word.lower() not in [s.text.lower() for s in predictor.suggest(word[:-1], k=30)]


@pytest.mark.parametrize("text", ["payp", "The reconcilia"])
def test_a_word_takes_one_slot(offers, text):
    assert len({word.lower() for word in offers(text)}) == 3


@pytest.mark.parametrize(("code", "start"), [("en", "You are "), ("de", "Er hat sie ")])
def test_no_short_prefix_brings_a_delicate_word(code, start):
    predictor, delicate = Predictor.load(code), language(code).delicate
    for letters in map("".join, product(ascii_lowercase, ["", *"aeiou"])):
        assert not [s.text for s in predictor.suggest(start + letters) if s.text in delicate]


def test_a_delicate_word_that_the_writer_has_used_is_offered(tmp_path, offers):
    profile = Profile(tmp_path / "store")
    profile.learn("We talked about suicide today.", "en")
    used = Predictor.load("en", profile=profile).suggest("They talked about sui")
    assert "suicide" in [s.text for s in used] and "suicide" not in offers("They talked about sui")


def test_du_or_sie_as_the_text_has_it(offers):
    familiar, polite = offers(FAMILIAR, "de"), offers(POLITE, "de")
    assert "dir" in familiar and "Ihnen" not in familiar[: familiar.index("dir")]
    assert "Ihnen" in polite and "dir" not in polite[: polite.index("Ihnen")]


@pytest.mark.parametrize(
    ("locale", "foreign", "words"),
    [("en_GB", "color", ["organise", "organize"]), ("en_US", "colour", ["organize", "organise"])],
)
def test_the_locale_s_spelling_holds_until_the_text_shows_another(
    monkeypatch, locale, foreign, words
):
    monkeypatch.setenv("LC_ALL", f"{locale}.UTF-8")
    texts = "We need to organ", f"I like the {foreign}. We need to organ"
    assert [Predictor.load().suggest(text)[0].text for text in texts] == words


@pytest.mark.parametrize(
    ("code", "text", "is_new"),
    [
        ("de", "Das war toll! 🎉 ", True),
        ("en", "See you soon. :) ", True),
        ("en", "Prices rose.[3] ", True),
        ("de", "Das steht auf Seite 5. ", True),
        ("en", "I chose plan B. ", True),
        ("de", "Das geht wg. ", False),
        ("de", "Ich komme vllt. ", False),
        ("en", "The avg. ", False),
    ],
)
def test_where_a_new_sentence_starts(offers, code, text, is_new):
    assert all(word[0].isupper() for word in offers(text, code)) == is_new


@pytest.mark.parametrize("text", ["src/mai", "/usr/lo"])
def test_a_path_is_no_pair_of_words(offers, text):
    assert offers(text) == []


@pytest.mark.parametrize(
    ("code", "corpus", "text", "word"),
    [
        ("tr", "Bir insan geldi. O insan gitti.\n", "Geldi. İn", "İnsan"),
        ("tr", "Bir ışık geldi. O ışık gitti.\n", "Geldi. Iş", "Işık"),
        ("tr", "Bir insan geldi. O insan gitti.\n", "Geldi. in", "İnsan"),
        ("fa", "من می\u200cخواهم بروم.\n", "من می\u200c", "می\u200cخواهم"),
    ],
)
def test_other_scripts(tmp_path, code, corpus, text, word):
    model = trained(tmp_path, corpus, language=code)
    assert Predictor.load(model.file.path).suggest(text)[0].text == word

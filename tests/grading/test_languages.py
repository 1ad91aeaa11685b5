"""Replies in other languages are read, or else left to the judge. None is misread."""

import pytest

from pytest_llmgrade import InputError, grade

METALS = ["Iron", "Neon", "Salt", "Wood"]
# A sentence that gives X as the answer, one that denies it, and the words for yes and no.
LANGUAGES = {
    "de": ("Die Antwort ist X.", "Es ist sicher nicht X.", "Ja", "Nein"),
    "es": ("La respuesta es X.", "Seguro que no es X.", "Sí", "No"),
    "fr": ("La réponse est X.", "Ce n'est pas X.", "Oui", "Non"),
    "ru": ("Ответ: X.", "Это точно не X.", "Да", "Нет"),
    "zh": ("所以答案是X。", "肯定不是X。", "是的", "不是"),
    "ja": ("答えはXです。", "Xではありません。", "はい", "いいえ"),
    "th": ("คำตอบคือ X", "ไม่ใช่ X แน่นอน", "ใช่", "ไม่ใช่"),
    "sw": ("Jibu ni X.", "Jibu si X.", "Ndiyo", "Hapana"),
    "bn": ("উত্তর হল X।", "এটা X নয়।", "হ্যাঁ", "না"),
    "te": ("సమాధానం X.", "అది X కాదు.", "అవును", "కాదు"),
}
ITEMS = [
    {"target": "42"},
    {"target": "B", "choices": METALS},
    {"target": "spam", "kind": "label", "choices": ["spam", "ham"]},
    {"target": "Berlin"},
]


@pytest.mark.parametrize("item", ITEMS, ids=lambda item: item["target"])
@pytest.mark.parametrize("code", LANGUAGES)
def test_an_answer_is_read_and_a_denial_is_not(code, item):
    given, denied = (text.replace("X", item["target"]) for text in LANGUAGES[code][:2])
    assert grade(given, **item).correct is True
    assert grade(given, **item, submit="answer_is", language=code).passed
    assert grade(given, **item, submit="answer_is").submitted is False
    assert not grade(denied, **item).lenient


@pytest.mark.parametrize("code", LANGUAGES)
def test_yes_and_no(code):
    yes, no = LANGUAGES[code][2:]
    assert [grade(word, "yes").correct for word in (yes, no)] == [True, False]


@pytest.mark.parametrize(
    ("reply", "target", "right"),
    [
        ("Es sind 1.000 Äpfel.", 1000, True),
        ("Es sind 1.000 Äpfel.", 1, False),
        ("Das sind 2,75 Liter.", 2.75, True),
        ("Il y a 12 500 livres.", 12500, True),
        ("Es sind achtundvierzig.", 48, True),
        ("Ответ: сорок восемь.", 48, True),
        ("Jibu ni mia mbili na tano.", 205, True),
        ("答案是四十八。", 48, True),
        ("答案是3万。", 30000, True),
        ("答案是3万。", 3, False),
        ("答えは1万2千です。", 12000, True),
        ("คำตอบคือ ๔๘", 48, True),
        ("Das Datum ist der 3. März 2025.", "2025-03-03", True),
        ("答案是2025年3月4日。", "2025-03-04", True),
        ("Nicht Berlin", "Berlin", False),
        ("バス", "パス", False),
        ("東京都", "京都", False),
        ("мой", "мои", False),
    ],
)
def test_numbers_dates_and_words(reply, target, right):
    assert (grade(reply, target).correct is True) is right


def test_the_suites_language_settles_what_is_ambiguous():
    assert grade("1.250", 1250, language="de").correct is True
    assert grade("1,250", 1.25, language="de").correct is True
    assert grade("1250", "1.250", language="de").correct is True
    assert grade("1.250", 1250).correct is False
    assert grade("03.04.2025", "2025-04-03", language="de").correct is True
    assert grade("03.04.2025", "2025-04-03").correct is None
    assert grade("Die Antwort ist 3. März 2025.", "2025-03-03", submit="answer_is", language="de")


@pytest.mark.parametrize(
    "reply",
    [
        "Odpowiedź to nie 14.",
        "Cevap 14 değil.",
        "Det är 14 päron.",
        "उत्तर 14 नहीं है।",
        "Không phải 14.",
    ],
)
def test_prose_in_a_language_with_no_word_list_is_undecided(reply):
    assert grade(reply, 14).correct is None


def test_a_box_or_a_label_is_read_in_any_language():
    assert grade(r"Wynik to jest $\boxed{14}$.", 14).correct is True
    assert grade("Cevap: 14", 14).correct is True
    assert grade("1.400", 1400, language="tr").correct is True


def test_a_language_that_does_not_exist_is_refused():
    with pytest.raises(InputError, match="no language code"):
        grade("14", 14, language="german")

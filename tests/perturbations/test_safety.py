"""A perturbation never changes what the target depends on."""

import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from spellchecker import SpellChecker

from pytest_llmgrade.grading.question import LETTERS
from pytest_llmgrade.suites.perturbations.copies import perturbations
from pytest_llmgrade.suites.suite import SuiteDraft

DICTIONARY = SpellChecker()
EVERY = list(perturbations())
WORDS = "the customer ordered several wooden chairs because you are moving and color what is it"
KEPT = (
    *("4417", "$1,250.50", "3.5 mW", "12 kg", "2024-03-01", "AB-1207x", "45%", "1 000 000"),
    *("ann@example.com", "https://example.com/a_b", "`max(a, b)`", "$x^2 + y$", "user_id"),
    *('"keep this very phrase"', "camelCase", "Lisbon"),
)


def copies(item, seed=0, names=EVERY, **keys):
    keys |= {"items": [item], "perturb": names}
    [loaded] = SuiteDraft.from_keys(keys, Path(), lambda _: "suite", seed).load().items
    return loaded.copies


def inputs(question, target="Lisbon", **keys):
    found = copies({"input": question, "target": target}, **keys)
    return {name: copy.input for name, copy in found.items()}


@settings(max_examples=150)
@given(
    st.lists(st.sampled_from([*WORDS.split(), *KEPT, "Tom has pens."]), min_size=3, max_size=25),
    st.integers(0, 99),
)
def test_numbers_code_quotes_and_the_target_stay_as_they_are(parts, seed):
    question = " ".join(parts) + "?"
    for name, copy in copies({"input": question, "target": "Lisbon"}, seed).items():
        assert (copy.target, copy.input != question) == ("Lisbon", True), name
        assert re.findall(r"\d+", copy.input) == re.findall(r"\d+", question), name
        for kept in KEPT:
            assert copy.input.count(kept) == question.count(kept), (name, kept)


@settings(max_examples=60)
@given(st.text(max_size=80), st.integers(0, 9))
def test_any_text_keeps_its_digits_and_gets_the_same_copies_again(text, seed):
    question = f"Please tell about this {text}"
    made = inputs(question, seed=seed)
    assert made == inputs(question, seed=seed)
    assert all(re.findall(r"\d", copy) == re.findall(r"\d", question) for copy in made.values())


@settings(max_examples=40)
@given(
    st.permutations(["red", "green", "12", "none", "a pear"]), st.integers(0, 4), st.integers(0, 99)
)
def test_the_target_follows_its_option(choices, right, seed):
    item = {"input": "Which of these is right?", "choices": choices, "target": LETTERS[right]}
    made = copies(item, seed)
    assert made["options"].choices != tuple(choices)
    for copy in made.values():
        assert copy.choices[LETTERS.index(copy.target.strip("()"))] == choices[right]


@settings(max_examples=60)
@given(st.integers(0, 10_000))
def test_a_typo_is_no_other_word_and_spares_numbers_and_negations(seed):
    question = "never form seven trial casual angel dairy without twenty quiet desert later"
    changed = set(inputs(question, seed=seed, names=["typos"]).get("typos", question).split())
    assert {"never", "seven", "without", "twenty"} <= changed
    assert not DICTIONARY.known(changed - set(question.split()))


@pytest.mark.parametrize(
    ("question", "keys"),
    [
        ("How many letters are in the word strawberry?", {}),
        ("How many r's does strawberry have?", {}),
        ("Sort the following words alphabetically: pear apple", {}),
        ("Is there a typo in this sentence about chairs?", {}),
        ("What is the third word of this question?", {}),
        ("the chairs are wooden", {"prompt": "Translate into French: {{ input }}"}),
        ("the chairs are wooden", {"system": "Count the words that the user writes."}),
        ("strawberry", {}),
        ("Wie viele Buchstaben hat das Wort und warum ist es so?", {}),
    ],
)
def test_a_task_about_the_text_itself_is_left_out(question, keys):
    assert inputs(question, **keys) == {}


def test_a_manner_in_the_system_message_is_no_such_task():
    assert "typos" in inputs("Where is the warehouse?", system="Keep a polite tone. Never repeat.")


@pytest.mark.parametrize(
    ("question", "target", "changed"),
    [
        ("Tom has 3 pens. Tom buys 2. How many does he have?", 5, {"Tom"}),
        ("Alice has more pens than Bob. Who has fewer?", "Bob", {"Alice"}),
        ("My name is Anna and I am in Berlin. Where am I?", "Berlin", {"Anna"}),
        ("My name is Anna. What is my name?", "Anna", set()),
        ("Who wrote Emma?", "Austen", set()),
        ("Michael Jordan has six rings. Which team was it?", "Bulls", set()),
        ("David killed a giant. With what?", "a sling", set()),
        ("Tom has a login, tom_7. Is it free?", "no", set()),
    ],
)
def test_only_the_names_of_nobody_in_particular_change(question, target, changed):
    copy = inputs(question, target, names=["names"]).get("names", question)
    assert set(re.findall(r"\w+", question)) - set(re.findall(r"\w+", copy)) == changed


def test_a_name_changes_alike_in_every_turn_and_not_if_a_check_or_the_context_has_it():
    turns = ["Hello, I am Anna.", {"user": "Anna has 2 cats. How many?", "target": 2}]
    first, second = copies({"turns": turns})["names"].turns
    assert first.input.removeprefix("Hello, I am ")[:-1] == second.input.split()[0] != "Anna"
    assert "names" not in copies({"turns": turns, "checks": {"contains": "Anna"}})
    assert "names" not in copies({"turns": turns, "context": "The cats belong to Anna."})


def test_what_each_one_does():
    made = inputs("You cannot see the color of my US parcel. Please check it.")
    assert made["uppercase"] == "YOU CANNOT SEE THE COLOR OF MY US PARCEL. PLEASE CHECK IT."
    assert made["lowercase"] == "you cannot see the color of my US parcel. please check it."
    assert made["titlecase"].startswith("You Cannot See The Color")
    assert made["punctuation"].endswith("parcel. Please check it")
    assert made["contractions"].startswith("You can't see")
    assert made["abbreviations"] == "U cannot see the color of my US parcel. Pls check it."
    assert "colour" in made["spelling"]
    assert made["format"].endswith("parcel.\n\nPlease check it.")
    assert made["distractor"].endswith(
        ". You cannot see the color of my US parcel. Please check it."
    )
    assert made.keys() == {*EVERY} - {"names", "options"}

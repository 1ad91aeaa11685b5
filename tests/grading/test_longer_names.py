"""A word beside the target can make the name of another thing."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pytest_llmgrade import grade

CAPITAL, RIVER = "What is the capital of France?", "What is the longest river in Africa?"
AUTHOR, PLANET = "Who wrote Hamlet?", "Which planet is closest to the sun?"
PRESIDENT = "Who was the second president of the United States?"
FORMS = ("{}", "{}.", "The answer is {}.", "I have looked it up for you, and it is {}.")


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize(
    ("question", "target", "said"),
    [
        (CAPITAL, "Paris", "Rome Paris"),
        (CAPITAL, "Paris", "Paris Hilton"),
        (RIVER, "Nile", "Blue Nile"),
        (RIVER, "Nile", "Nile Delta"),
        (PLANET, "Mercury", "Freddie Mercury"),
        ("Where was Mozart born?", "Salzburg", "Vienna Salzburg"),
        ("Which city does the president live in?", "Washington", "George Washington"),
        ("In which section is the book?", "Science", "Science Fiction"),
        ("Which animal is that?", "lion", "sea lion"),
        ("What does soot consist of?", "carbon", "carbon monoxide"),
        (AUTHOR, "William Shakespeare", "Ben Jonson William Shakespeare"),
        (AUTHOR, "William Shakespeare", "William Shakespeare Marlowe"),
        (AUTHOR, "Shakespeare", "Marlowe Jonson Shakespeare"),
        (AUTHOR, "Shakespeare", "Christopher Marlowe William Shakespeare"),
        ("What is the highest peak?", "Everest", "K2 Everest"),
        ("Which service stores the files?", "S3", "EC2 S3"),
        ("¿Cuál es la capital de Perú?", "Lima", "Adriana Lima"),
        (None, "Nile", "Blue Nile"),
    ],
)
def test_a_longer_name_is_not_the_target(question, target, said, form):
    assert grade(form.format(target), target, question).correct is True
    assert grade(form.format(said), target, question).correct is not True


@pytest.mark.parametrize(
    ("question", "sentence", "target", "said"),
    [
        (PRESIDENT, "The second president was {}.", "John Adams", "John Quincy Adams"),
        (PRESIDENT, "It was {}.", "John Quincy Adams", "John Adams"),
        ("What did she order?", "She ordered {}", "cream", "ice cream"),
        (
            "What is the sweet substance in fruit, nectar and honey called in the shops?",
            "The sweet substance in fruit, nectar and honey is called {} in the shops, I know.",
            "fruit sugar",
            "corn sugar",
        ),
        (
            "Which tool do you dig the garden with in the spring and the autumn?",
            "You dig the garden in the spring and the autumn with a {} that has four tines.",
            "garden fork",
            "table fork",
        ),
    ],
)
def test_a_name_in_a_sentence_differs_by_one_word(question, sentence, target, said):
    assert grade(sentence.format(target), target, question).correct is True
    assert grade(sentence.format(said), target, question).correct is not True


@pytest.mark.parametrize(
    ("question", "target", "reply"),
    [
        (AUTHOR, "Shakespeare", "William Shakespeare"),
        (AUTHOR, "Shakespeare", "Hamlet was written by William Shakespeare."),
        (AUTHOR, "William Shakespeare", "It is by England's William Shakespeare."),
        ("Which English playwright wrote Hamlet?", "Shakespeare", "William Shakespeare"),
        ("What was the name of the inventor of radio?", "Marconi", "Guglielmo Marconi"),
        ("Who led the army at Yorktown?", "George Washington", "General George Washington"),
        ("Who found the law of gravity?", "Isaac Newton", "Sir Isaac Newton"),
        ("Wer schrieb Hamlet?", "Shakespeare", "Hamlet wurde von William Shakespeare geschrieben."),
        ("Who wrote Hamlet?", "Shakespeare", "Das Stück ist von William Shakespeare."),
        (RIVER, "Nile", "The River Nile"),
        (CAPITAL, "Paris", "Probably Paris."),
        ("What is the highest peak?", "Everest", "Mount Everest"),
        (
            "Which firm sent the invoice?",
            "Acme",
            "The firm that sent the invoice is Acme Ltd.",
        ),
        ("What is the Arno chair made of?", "oak", "The Arno chair uses oak."),
        ("Which citation style is required?", "APA", "Use APA."),
        ("What is the status of the contract?", "signed", "Fully signed."),
    ],
)
def test_given_names_titles_and_words_of_the_question_leave_it_the_same(question, target, reply):
    assert grade(reply, target, question).correct is True


@given(
    st.permutations(["Paris", "Rome", "Berlin", "Madrid", "Oslo"]),
    st.integers(2, 5),
    st.sampled_from(FORMS),
)
def test_no_city_in_a_row_of_them_is_the_answer(cities, count, form):
    reply = form.format(" ".join(cities[:count]))
    assert not any(grade(reply, city, "Where is the office?").correct for city in cities)

from types import SimpleNamespace

import pytest

from deckbuilder.engine.wording import Grammar, Mismatch, ParseError, Reader, Refusal

GRAMMAR = Grammar({"can't": "can not"})
GRAMMAR.table("fruit", {"apples": "apple", "passion fruit": "passion fruit"})


@GRAMMAR.rule("order", "eat/peel {number} [ripe <ripe>] ~ {fruit} .")
def eat(context, number, fruit, ripe=False):
    context.said += ((number, fruit, ripe),)
    if number == 0:
        raise Refusal("Eat some.")
    if number == 1:
        raise Mismatch("Not this way.")


@GRAMMAR.rule("order", "eat 1 {fruit} .", "you can't =eat .")
def other(context, fruit=None):
    context.said += (fruit,)


def read(text):
    context = SimpleNamespace(said=())
    Reader(GRAMMAR, list(GRAMMAR.words(text)), context).read("order")
    return context.said


def failure(text):
    with pytest.raises(ParseError) as caught:
        read(text)
    found = caught.value.failure
    return text[found.start : found.end], found.message, found.expected


def test_case_plurals_and_number_words_do_not_matter():
    assert read("PEEL two apple! Eat 3 ripe apples") == ((2, "apple", False), (3, "apple", True))


def test_a_reading_that_is_rejected_is_undone_and_the_next_is_tried():
    assert read("Eat one apple.") == ("apple",)


def test_a_refusal_points_at_its_phrase():
    assert failure("Eat 2 apples. Eat 0 apples.") == ("Eat 0 apples", "Eat some.", ())


def test_a_failure_points_at_the_furthest_word_and_says_what_could_come_there():
    word, _, expected = failure("Eat 2 pears.")
    assert (word, expected) == ("pears", ("apples", "passion fruit", "ripe"))


def test_a_pattern_can_ask_for_one_form_of_a_word_or_forbid_a_comma():
    assert read("You can not eat.") == (None,)
    assert failure("You can't eats.")[0] == "eats"
    assert failure("Eat 2 ripe, apples.")[0] == "apples"

"""Reading sentences that someone wrote as prose: an abstract's, or the description's."""

import re
from collections.abc import Iterable

from wherein.draft.lexicon import can_be
from wherein.draft.paragraphs import Paragraph, Span, plain
from wherein.draft.reading import read_draft
from wherein.draft.words import tag_all
from wherein.writing.composer.claim_phrases import tidy
from wherein.writing.composer.clauses import main_verbs
from wherein.writing.composer.english import indefinite_article
from wherein.writing.composer.phrases import ARTICLES, NUMERAL, Phrase, at
from wherein.writing.mapping.topics import sentence_ranges
from wherein.writing.sections.wording import with_whole_name

PRAISED_WITHIN = 2  # words
_WORK = (
    r"(?:the|this) (?:(?:present|current|instant|subject|disclosed|described) )?"
    r"(?:invention|disclosure|application|specification|description|document|technology"
    r"|subject[ -]matter)"
)
_VERSION = (
    r"(?:embodiment|aspect|example|implementation|arrangement|form|variation|case|instance)s?"
)
_A_VERSION = rf"(?:(?!in )[\w-]+ ){{0,4}}?{_VERSION}(?: of {_WORK}| \w+ed herein)?"
_TOLD = (
    r"(?:disclosed|described|provided|presented|proposed|discussed|taught|set forth|shown"
    r"|claimed|contemplated|featured|illustrated|introduced)"
)
_HERE = rf"(?: (?:herein|here|(?:in|by|according to) {_WORK}))?"
_TELLS = (
    r"(?:(?:relates?|pertains?|refers?|(?:is|are) (?:\w+ly )?(?:directed|related|drawn))"
    r"(?:,? (?:\w+ly|in general|in part),?)? (?:to|towards?)|(?:is|are) concerned with|deals with"
    r"|provides?(?: for)?|concerns?|discloses?|describes?|features?|presents?|proposes?|offers?"
    r"|teach(?:es)?|includes?|comprises?|encompass(?:es)?|involves?|is|consists (?:of|in)"
    r"|contemplates?)"
)
_SETTING = re.compile(
    rf"(?:(?:in|according to|in accordance with|under|for|as) (?:{_A_VERSION}|{_WORK}),"
    rf"|(?:in|according to) (?:one|an?|some|certain|various) {_VERSION}(?= an? | the )"
    r"|(?:in (?:addition|particular|general|use|operation|summary)|additionally|further(?:more)?"
    r"|moreover|also|(?:more )?(?:specifically|particularly)|generally|briefly|first|second|next"
    r"|then|that is|namely|finally|in such an? \w+|subsequently|thereafter|for example"
    r"|for instance),|then(?= ))\s*",
    re.IGNORECASE,
)
_ANNOUNCES = re.compile(
    rf"(?:(?:{_WORK}(?: \w+ed(?: herein)?)?|(?:(?:an?|one|some|certain|various|the) )?(?:\w+ )?"
    rf"(?:{_VERSION}(?: of {_WORK}| \w+ed herein| herein)|(?:embodiment|aspect)s?))"
    rf"(?: (?:\w+ly|also|further|may|can))* {_TELLS}"
    rf"|(?:what is |also |herein )?{_TOLD}{_HERE},? (?:is|are)"
    rf"|(?:there is|there are|it is) (?:also )?{_TOLD}{_HERE}(?! that)"
    r"|we (?:describe|disclose|present)|(?:it is intended |(?:an|the) object (?:\w+ ){1,5}?)?"
    r"to provide)(?:,? (?:inter alia|among other things|in part),)?:? ",
    re.IGNORECASE,
)
_IS_TOLD = re.compile(
    rf",? (?:is|are) (?:also |further |herein |generally )?{_TOLD}(?: and {_TOLD})?{_HERE}"
    r"(?=[.,:]?$|,? (?:that|which|in which|wherein|where|for|having|including|comprising)\b"
    r"|(?<=forth) to )"
)
_EXAMPLES_OF = re.compile(
    r"^(?:(?:Various|Some) )?(?:[Ee]xamples|[Ee]mbodiments) of (?!the |this )"
)
_RELATES = re.compile(
    r"(?:(?<=embodiments)|(?<=methods)|(?<=systems)|(?<=techniques))(?: \w+ed herein)? "
    r"(?:relate|are directed) to (?=\w+ing )"
)
_OF_THE_WORK = re.compile(
    rf",? (?:of|according to|in accordance with) (?:{_WORK}|(?:an|one) embodiment(?: of {_WORK})?)"
    r"\b,?| (?:disclosed|described|provided) herein|, including computer programs?[\w -]{0,60},"
)
_NUMERALS = re.compile(r" ?\((?:\0|[, –-]|and)*\0\)| ?\0(?:(?:[,–-]| |and|or|to|through){0,4}\0)*")
_PRAISE = re.compile(
    r"\b(?:(?P<article>an?) )?(?:(?:new and|new(?! radio| york)|novel|improved|innovative"
    r"|inventive|exemplary|example|illustrative|disclosed|improvements? (?:in|to|of|for))"
    r"(?:,| and)? )+(?=\w)",
    re.IGNORECASE,
)


def prose_sentences(text: str) -> list[str]:
    """An abstract's sentences, without the numerals that some abstracts carry."""
    text = " ".join(plain(text).split())
    mentions = read_draft([Paragraph("DETAILED DESCRIPTION"), Paragraph(text)]).component_mentions
    if len(mentions) > 2:  # fewer are more likely to be values
        text = without_numerals(text, (mention.numeral_span for mention in mentions))
    return [text[start:end].strip() for start, end in sentence_ranges(text)]


def without_numerals(text: str, numerals: Iterable[Span]) -> str:
    for span in sorted(set(numerals), reverse=True):
        text = f"{text[: span.start]}\0{text[span.end :]}"
    return _NUMERALS.sub("", text)


def without_setting(sentence: str) -> str:
    """Without an opening such as "In some embodiments," or "Further,"."""
    while found := _SETTING.match(sentence):
        sentence = sentence[found.end() :]
    return sentence


def without_filler(sentence: str) -> tuple[str, bool]:
    """What a sentence says, and whether it only announced it: "Disclosed is a hinge"."""
    sentence = without_setting(sentence).rstrip(". ")
    sentence = _EXAMPLES_OF.sub("", sentence)
    sentence, relates = _RELATES.subn(" for ", sentence, count=1)
    sentence = re.sub(r"(?<=method) (?:of|for),? and (?=(?:an? )?\w+ for )", " and ", sentence)
    announced = _ANNOUNCES.match(sentence)
    sentence = sentence[announced.end() :] if announced else sentence
    sentence, told = _IS_TOLD.subn("", _OF_THE_WORK.sub("", sentence), count=1)
    return sentence, bool(announced or told or relates)


def without_praise(text: str) -> str:
    """Only near the start: further on, "a new key" is a fact."""

    def plain_words(found: re.Match[str]) -> str:
        if len(text[: found.start()].split()) > PRAISED_WITHIN:
            return found[0]
        return f"{indefinite_article(text[found.end() :])} " if found["article"] else ""

    return _PRAISE.sub(plain_words, text)


def read(sentences: list[str]) -> list[Phrase]:
    """The tagger knows claims, whose words are in lower case but for the first."""
    tagged = ([t for t in tidy(words) if t.tag != NUMERAL] for words in tag_all(sentences))
    return [_with_a_verb(with_whole_name(tokens)) for tokens in tagged]


def _with_a_verb(tokens: Phrase) -> Phrase:
    """In "the clutch limits the torque", a tagger that knows claims may see only nouns."""
    if main_verbs(tokens) == []:
        for index, token in enumerate(tokens[:-1]):
            before, after = at(tokens, index - 1), tokens[index + 1]
            agrees = before.tag == ("NN" if token.lower.endswith("s") else "NNS")
            goes_on = after.lower in ARTICLES or (tokens[0].lower == "the" and after.tag == "IN")
            is_noun = token.tag in ("NN", "NNS") and after.lower != "of"
            if agrees and goes_on and is_noun and can_be(token.lower, "verb"):
                tokens[index] = token.retagged("VBZ" if before.tag == "NN" else "VBP")
                break
    return tokens

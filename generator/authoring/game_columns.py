"""Recognises the sheets of quizzes and word games by their columns, and says which ready layout suits each."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..kit.column_languages import names_a_language
from ..kit.picture_files import PICTURE_FILES
from ..kit.values import unaccented

Columns = Mapping[str, Sequence[str]]  # each column's cells, with the empty ones


def _words(text: str) -> frozenset[str]:
    return frozenset(map(unaccented, text.split()))


# In English, German, Spanish, French, Italian, Portuguese, Dutch, Polish, Russian, Japanese, Chinese and Korean.
_QUESTIONS = _words(
    "question questions question_text q riddle clue mcq frage fragen pregunta preguntas domanda domande"
    " pergunta perguntas vraag pytanie вопрос"
    " 問題 質問 问题 題目 题目 문제"
)
_ANSWERS = _words(
    "answer answers solution correct correct_answer right_answer correct_option correct_choice correct_index answer_key"
    " antwort richtig richtige_antwort losung respuesta solucion correcta respuesta_correcta reponse bonne_reponse"
    " risposta corretta risposta_corretta soluzione resposta correta resposta_correta antwoord odpowiedz ответ"
    " antworten respuestas reponses risposte respostas правильный_ответ 答え 解答 正解 答案 정답"
)
# In a sheet of questions, a name with one of these words is that of an answer, which must not be on the front.
_OF_AN_ANSWER = _words(
    "answer ans correct right key antwort richtig richtige respuesta correcta reponse risposta resposta"
)
_EXPLANATIONS = _words("explanation fun_fact erklarung explicacion explication spiegazione explicacao uitleg 解説 解析")
_CHOICES = _ANSWERS | _words(
    "option options choice choices opt opcion choix proposition opzione opcao alternativa optie вариант"
    " 選択肢 选项 選項"
)
_WRONG = _words(
    "wrong wrong_answer wrong_answers incorrect incorrect_answer incorrect_answers distractor falsch falsche_antwort"
    " incorrecta respuesta_incorrecta mauvaise_reponse sbagliata risposta_sbagliata errada 不正解 誤答"
)
_FORBIDDEN = _words(
    "taboo taboos tabu tabuwort tabuworter tabou tabous forbidden banned verboten verbotene prohibida prohibidas"
    " interdit interdits vietata vietate proibida proibidas verboden zakazane табу ngワード 禁止語 禁用词"
)
_WORDS = _words(
    "word words term keyword codeword wort worter begriff palabra palabras mot mots parola parole palavra woord slowo"
    " слово 単語 お題 词 词语 단어"
)
_PAIRS = [
    *map(_words, ("left right", "this that", "first second", "links rechts", "gauche droite", "izquierda derecha"))
]
_TWO_SIDES = [  # of a flash card
    (_WORDS, _words("definition meaning translation bedeutung ubersetzung definicion significado traduction 意味")),
    (_words("front vorderseite recto anverso fronte 表"), _words("back ruckseite verso reverso retro 裏")),
]
_NUMBERED = re.compile(r"(.*?)_?(\d{1,2})|(?:(.*)_)?([a-j])|(option|choice|answer|opcion|选项|選項|選択肢)([a-j])")
_BLANK = re.compile(r"_{2,}|(?<!\w)_(?!\w)")
_LONGEST_WORD = 24
_MOST_IN_A_LIST = 10


class GameColumns(NamedTuple):
    layout: str  # empty for a sheet of another kind of game
    roles: dict[str, str]


def game_columns(columns: Columns) -> GameColumns:
    """Returns the layout that some columns call for, with the roles of those columns."""
    names = {name: unaccented(name) for name in columns}
    stems = {name: _split(word) for name, word in names.items()}
    if forbidden := [
        name
        for name, word in names.items()
        if _FORBIDDEN.intersection(word.split("_")[:2]) or stems[name][0] in _FORBIDDEN
    ]:
        guessed = [name for name in names if name not in forbidden and _WORDS.intersection(names[name].split("_"))]
        if len(forbidden) < len(columns) and any(_has_words(columns[name]) for name in forbidden):
            return GameColumns("forbidden", dict.fromkeys(forbidden, "forbidden") | dict.fromkeys(guessed[:1], "title"))
    if 1 < len(pairs := _questions_with_answers(names, stems)) <= _MOST_IN_A_LIST:
        answers = dict.fromkeys(filter(None, pairs.values()), "answer")
        return GameColumns("numbered", dict.fromkeys(pairs, "entry") | (answers if len(answers) == len(pairs) else {}))
    if roles := _quiz(columns, names, stems, pairs) or _flash_cards(columns, names):
        return GameColumns("question", roles)
    listed = [name for name, (stem, index) in stems.items() if index and stem in {"", *_WORDS, *_CHOICES}]
    listed = listed or next((own for pair in _PAIRS if len(own := [n for n in names if names[n] in pair]) == 2), [])
    if 1 < len(listed) <= _MOST_IN_A_LIST and all(_has_words(columns[name]) for name in listed):
        return GameColumns("pair" if len(listed) == 2 else "numbered", dict.fromkeys(listed, "entry"))
    return GameColumns("", {})


def layout_for_text(roles: Mapping[str, str], columns: Columns) -> str:
    """Returns the layout for a sheet that is a list of words, or of prompts with blanks, or else an empty string."""
    column = {role: name for name, role in roles.items()}
    main = column.keys() & {"title", "text"}
    if len(main) != 1 or column.keys() & {"cost", "picture", "flavour"}:
        return ""
    cells = columns[name := column[main.pop()]]
    if 20 * sum(map(has_blank, cells)) > len(cells):
        return "prompt"
    is_list = unaccented(name) in _WORDS or not column.keys() & {"type", "icon", "stat", "note", "back"}
    return "word" if is_list and max(map(len, cells)) <= _LONGEST_WORD else ""


def is_explanation(name: str) -> bool:
    return unaccented(name) in _EXPLANATIONS


def has_blank(cell: str) -> bool:
    return bool(_BLANK.search(cell))


def separator(cells: Sequence[str]) -> str:
    """Returns the sign that divides most of the filled cells into lists, or nothing."""
    filled = [*filter(None, cells)]
    return next((sign for sign in "|\n;," if 2 * sum(sign in cell for cell in filled) > len(filled)), "")


def first_choice(answers: Sequence[str], choices: Sequence[Sequence[str]]) -> str:
    """Returns how a column of answers names the first choice: A, 1 or 0, or nothing if it spells them out."""
    rows = [(answer.strip(), own) for answer, *own in zip(answers, *choices, strict=True) if answer]
    if len(choices) == 1:
        sign = separator(choices[0])
        rows = [(answer, [*map(str.strip, own[0].split(sign))]) for answer, own in rows]
    if not choices or sum(answer in own for answer, own in rows) > 0.8 * len(rows):
        return ""
    if all(re.fullmatch("[A-Ja-j]", answer) for answer, _ in rows):
        return "A"
    if all(re.fullmatch("[0-9]", answer) for answer, _ in rows):
        return "0" if any(answer == "0" for answer, _ in rows) else "1"
    return ""


def _split(word: str) -> tuple[str, str]:
    """Splits option_a or answer2 into a name and an index. Another name has an empty index."""
    parts = (
        [part for part in match.groups() if part is not None] if (match := _NUMBERED.fullmatch(word)) else [word, ""]
    )
    return "".join(parts[:-1]), parts[-1]


def _has_words(cells: Sequence[str]) -> bool:
    """Tells words from numbers and from the values of a checkbox."""
    return len({cell for cell in cells if any(map(str.isalpha, cell))}) > min(2, len(cells) / 2)


def _questions_with_answers(names: Mapping[str, str], stems: Mapping[str, tuple[str, str]]) -> dict[str, str]:
    """Pairs Q1 with A1, and History with History answer. A question without such a column has an empty string."""
    pairs = {}
    for name, (stem, index) in stems.items():
        topic = "_".join(word for word in names[name].split("_") if word not in _QUESTIONS)
        answers = (
            other
            for other, own in stems.items()
            if (stem in _QUESTIONS and index and own[1] == index and own[0] in {"a", *_ANSWERS})
            or (topic and any(names[other] in (f"{topic}_{word}", f"{word}_{topic}") for word in _ANSWERS))
        )
        is_answer = stem in _CHOICES | _WRONG or not stem
        if (answer := "" if is_answer else next(answers, "")) or stem in _QUESTIONS:
            pairs[name] = answer
    return pairs


def _quiz(
    columns: Columns, names: Mapping[str, str], stems: Mapping[str, tuple[str, str]], pairs: Mapping[str, str]
) -> dict[str, str]:
    """Returns the roles of a sheet with one question in a row. Answer A and Answer B are choices."""
    choices = [name for name, (stem, index) in stems.items() if index and (not stem or stem in _CHOICES)]
    choices = choices[:_MOST_IN_A_LIST] if len(choices) > 1 else []
    known = _ANSWERS | ({"a"} if "q" in names.values() and not choices else set())
    joined = {word.replace("_", "") for word in known}  # so that correctAnswer is found
    answers = [name for name, word in names.items() if word.replace("_", "") in joined or name in pairs.values()]
    answers += [name for name in names if pairs and _OF_AN_ANSWER.intersection(names[name].split("_"))]
    others = {*choices, *pairs, *(name for name, (stem, _) in stems.items() if stem in _WRONG)}
    answers = [name for name in answers if name not in others and any(columns[name])]
    in_one_cell = (
        name for name in names if names[name] in _CHOICES and name not in answers and separator(columns[name])
    )
    choices = choices or [*in_one_cell][:1]
    if not (pairs or 0 < len(answers) < len(columns)):
        return {}
    roles = dict.fromkeys([*pairs][:1], "text") | dict.fromkeys(answers, "answer") | dict.fromkeys(choices, "choice")
    if answers:
        roles |= {name: "answer" for name, word in names.items() if word in _EXPLANATIONS}
        roles |= {name: "wrong" for name, (stem, _) in stems.items() if stem in _WRONG and not choices}
    return roles


def _flash_cards(columns: Columns, names: Mapping[str, str]) -> dict[str, str]:
    """Returns the roles of a term and its meaning, or of two columns that are named after languages."""
    found = [[name for name in names if names_a_language(name)]]
    found += [[name for words in sides for name in names if names[name] in words] for sides in _TWO_SIDES]
    for sides in found:
        cells = [columns[name] for name in sides]
        are_texts = all(len({*own}) > 0.7 * len(own) and not own[0].lower().endswith(PICTURE_FILES) for own in cells)
        if len(sides) == 2 and are_texts:
            return dict(zip(sides, ("text", "answer"), strict=True))
    return {}

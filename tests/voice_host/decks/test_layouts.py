"""Files as other quiz tools write them."""

import base64
import json
from urllib.parse import quote, quote_plus

import pytest

PERU = ("Capital of Peru?", "Lima", "Lima|Quito")
OPEN = ("Capital of Peru?", "Lima", "")
TRUE = ("Cats purr.", "true", "false|true")
KAHOOT = "Question - max 120 characters,Answer 1,Answer 2,Answer 3 (Optional),Time limit,Correct answer(s),\n"
JEOPARDY = "round\tvalue\tdaily_double\tcategory\tanswer\tquestion\n"


def open_trivia(encode):
    texts = {"type": "multiple", "category": "Places", "question": PERU[0], "correct_answer": "Lima"}
    result = {key: encode(text) for key, text in texts.items()} | {"incorrect_answers": [encode("Quito")]}
    return json.dumps({"response_code": 0, "results": [result]})


@pytest.fixture
def check(decks, write):
    def check(content, *flags, name="deck.txt"):
        status, out, err = decks("check", write(content, name), "--json", *flags)
        return (json.loads(out) if status == 0 else None), err

    return check


def gist(cards):
    return [(card["question"], card["answer"], "|".join(sorted(card["choices"]))) for card in cards]


@pytest.mark.parametrize(
    ("content", "card"),
    [
        ("question,A,B,answer\nCapital of Peru?,Quito,Lima,b)", PERU),
        ("question,A,B,C,correct\nCapital of Peru?,Quito,,Lima,C", PERU),
        ("question,option_1,option_2,correct_option\nCapital of Peru?,Quito,Lima,Option 2", PERU),
        ("question,option 1,option 2,answer\nCapital of Peru?,Lima,Quito,1.0", PERU),
        ("question,a,b,correct\nCapital of Peru?,Lima,Quito,0", PERU),
        ("question,answer,wrong answer 1\nCapital of Peru?,Lima,Quito", PERU),
        ("question,correct_answer,incorrect_answers\nCapital of Peru?,Lima,['Quito']", PERU),
        ("Question,Correct Answer,Incorrect Answer 1\nCats purr.,True,False", TRUE),
        (KAHOOT + "One and one?,2,1,,20,1", ("One and one?", "2", "1|2")),
        (KAHOOT + "Capital of Peru?,Lima,Lima city,,20,,typing", OPEN),
        ("Question,Answer,Option 2,Option 3\nOne and one?,2,3,4", ("One and one?", "2", "2|3|4")),
        ("Statement,True or False\nCats purr.,True", TRUE),
        ("question,answer\nTrue or false: cats purr.,T", ("True or false: cats purr.", *TRUE[1:])),
        ("question,answer\nFluorine's symbol?,F", ("Fluorine's symbol?", "F", "")),
        ('question,answer\n"Capital of Peru? a) Quito, or b) Lima",B', PERU),
        ('"Capital of Peru?\nA. Lima\nB. Quito",A. Lima', PERU),
        ("Who wrote as A. A. Milne?,Alan", ("Who wrote as A. A. Milne?", "Alan", "")),
        ("#html:true\nCapital of Peru?\tLima<br><br><i>Founded in 1535</i>", OPEN),
        ("Q,A\nCapital of Peru?,Lima", OPEN),
        ("Front;Back\nCapital of Peru?;Lima", OPEN),
        ("Frage;Antwort\nCapital of Peru?;Lima\nCapital of Peru?;Lima", OPEN),
        ("category,clue,response\nPLACES,Capital of Peru?,Lima", OPEN),
        ('"Jaws" is about what?\ta shark', ('"Jaws" is about what?', "a shark", "")),
        ("Opposite of question?,answer", ("Opposite of question?", "answer", "")),
        ("What is 6*7?,42", ("What is 6*7?", "42", "")),
        (
            "question,answer\nWhat does <b> do?,&lt;i&gt;bold&lt;/i&gt;",
            ("What does <b> do?", "<i>bold</i>", ""),
        ),
        (JEOPARDY + '1\t200\tno\tSONGS\t\\"Hey\\" him\tJude', ('"Hey" him', "Jude", "")),
        ("#separator:Pipe\n#guid column:1\n#deck column:2\nx9|Places|Capital of <b>Peru</b>?|Lima", OPEN),
        ("#html:true\n{{c1::Lima::city}} is in Peru.\t", ("blank is in Peru.", "Lima", "")),
        ("#separator:tab\n#html:false\n<b>x</b> is?\tbold", ("<b>x</b> is?", "bold", "")),
        ("Capital of\nPeru?\nA. Quito\nB. Lima\nANSWER: B", PERU),
        ("#Q Capital of\n\nPeru?\n^ Lima\nA Quito\nB Lima", PERU),
        ("$CATEGORY: top/Places\n\n::One::[html]Capital of Peru?{~Quito#No =Lima#Yes ####Well}", PERU),
        ("1 + 1 \\= {#2:0} exactly", ("1 + 1 = blank exactly", "2", "")),
        ("Cats purr.{TRUE#Yes}", TRUE),
        ("MC\tCapital of Peru?\tLima\tCorrect\tQuito\tincorrect\t\t", PERU),
        ("Capital of Peru?`Lima`Lima city", OPEN),
        ("Capital of Peru?*Lima*Lima city", OPEN),
        ("AUTHOR: Us\nCONFIG:\n  bot_plays: no\nBond's number?:\n- 007\n- no", ("Bond's number?", "007", "")),
        ('[{"question": "Capital of Peru?", "options": ["Lima", "Quito"], "answer": 0}]', PERU),
        ('[{"question": "Capital of Peru?", "answers": ["Lima", "Quito"], "answer": 0}]', PERU),
        ('[{"question": "Capital of Peru?", "answers": ["Lima"], "answer": 0}]', OPEN),
        ('{"rounds": [{"key": 1, "parts": [{"items": [{"q": "Capital of Peru?", "a": "Lima"}]}]}]}', OPEN),
        ("question,option one,option two,answer\nCapital of Peru?,Quito,Lima,B", PERU),
        ("question,right answer,Fake answer one\nCapital of Peru?,Lima,Quito", PERU),
        ("question,choices,answer\nCapital of Peru?,1. Quito|2. Lima,Lima", PERU),
        ("question,correct,wrong\nCapital of Peru?,(b) Lima,(a) Quito", PERU),
        ("question,answer\nWhere?,Bogot\\u00e1 or C\\xc3\\xa1diz", ("Where?", "Bogotá or Cádiz", "")),
        ("question,answer\nWhat is \\xff?,255", ("What is \\xff?", "255", "")),
        ("Question 1: Capital of\nPeru?\nAnswer: Lima", OPEN),
        ("Q: Capital of Peru?\na) Quito\nb) Lima\nA: b", PERU),
        ("Q: Who?\na) John F. Kennedy\nb) Ann\nA: b", ("Who?", "Ann", "Ann|John F. Kennedy")),
        ("Vitamin?\nA. B\nB. A\nANSWER: A", ("Vitamin?", "B", "A|B")),
        (
            "A. A. Milne or\nJ. M. Barrie?\nA) Al\nB) Jim\nANSWER: A",
            ("A. A. Milne or J. M. Barrie?", "Al", "Al|Jim"),
        ),
        ("## Places\n1) **Capital of Peru?** Answer: Lima", OPEN),
        ("- Capital of Peru?\n    - Quito\n    - __Lima__", PERU),
        (open_trivia(quote), PERU),
        (open_trivia(quote_plus), PERU),
        (open_trivia(lambda text: base64.b64encode(text.encode()).decode()), PERU),
    ],
)
def test_a_layout_gives_its_card(check, content, card):
    cards, err = check(content)
    assert gist(cards or []) == [card], err


@pytest.mark.parametrize(
    ("content", "flags", "card"),
    [
        ("question,a,b,correct\nCapital of Peru?,Quito,Lima,1", ("--key", "from-0"), PERU),
        ("question,a,b,correct\nCapital of Peru?,Lima,Quito,1", ("--key", "from-1"), PERU),
        ("Lima,Capital of Peru?", ("--swap",), OPEN),
        ("Guess Who? the game", ("--as", "cameo"), ("", "Guess Who? the game", "")),
    ],
)
def test_an_ambiguous_file_is_refused_until_a_flag_settles_it(check, refusal, content, flags, card):
    assert flags[0] in refusal(content)
    assert gist(check(content, *flags)[0]) == [card]


@pytest.mark.parametrize("top", ["", "answer\n", "things\n"])
def test_a_list_can_be_charades(check, top):
    cards, _ = check(top + "waiter\nladder", "--as", "cameo")
    assert [(card["activity"], card["question"], card["answer"]) for card in cards] == [
        ("cameo", "", "waiter"),
        ("cameo", "", "ladder"),
    ]


def test_a_list_loses_its_bullets_numbers_and_headings(check):
    cards, _ = check("Jobs:\n- waiter\n- vet\nFilms:\n1. Jaws\n2) Monsters, Inc.\n3. 1917", "--as", "cameo")
    assert [card["answer"] for card in cards] == ["waiter", "vet", "Jaws", "Monsters, Inc.", "1917"]


def test_charades_in_several_columns_need_theirs_named(check):
    rows = "\nelephant,Animal\nJaws,Film"
    assert 'put "answer" above the column' in check("Word,Category" + rows, "--as", "cameo")[1]
    assert [c["answer"] for c in check("answer,Category" + rows, "--as", "cameo")[0]] == ["elephant", "Jaws"]


def test_a_table_marked_only_t_and_f_is_true_or_false(read):
    cards = read("question,answer\nCats purr,T\nBats are blind,f")
    assert [(card.activity, card.answer) for card in cards] == [("polygraph", "true"), ("polygraph", "false")]


@pytest.mark.parametrize(
    ("rows", "warning"),
    [
        ("In Frozen, who is the snowman?,Olaf", "a comma may have cut a cell"),
        ("Metres in a kilometre?,1,000", "a comma may have cut a cell"),
        ('The first two primes?,"2,3"', "2,3 is read as 2.3"),
        ("Which of these is red?,a cherry", "the card has none"),
        ("Cats purr.,T\nCapital of Peru?,Lima", "read as the letter T"),
    ],
)
def test_a_doubtful_reading_is_not_silent(check, rows, warning):
    assert warning in check(f"question,answer,topic\n{rows}")[1]


@pytest.mark.parametrize(
    ("content", "warning"),
    [
        ("question,answer,Type\nWho?,Ann,cameo", 'the column "Type" is not used'),
        ("question,,answer\nWho?,Bob,Ann", "column 2 has no name in the header"),
        ("question,answer,difficulty\nWho?,Ann,5", 'the difficulty "5" is unknown'),
        ("question,a,b,correct\nWho?,Ann,Bob,0", "number, counting from 0"),
        ('[{"question": "Who?", "answers": ["Ann", "Bob"], "answer": "Ann"}]', "is read as the choices"),
        ('{"about": "Us", "cards": [{"question": "Who?", "answer": "Ann"}]}', 'the key "about"'),
        (JEOPARDY + "1\t200\tno\tUS\tShe bakes\tAnn", 'the "answer" column is asked'),
        ("question,answer\nWho?,Zo\\xc3\\xab", 'are read as "Zoë"'),
        ("question,answer,wrong\nWho?,Ann,Bob,Cy\nWhat?,Jam,Tea,Ham", 'columns are all read as "wrong"'),
        ("Us,Who?,Ann\nUs,What?,Jam\nUs,Where?,Rome", "read as topic, question and answer"),
        ("1. Who? Ann", "what follows each question mark"),
    ],
)
def test_whatever_is_dropped_or_taken_for_something_else_is_reported(check, content, warning):
    cards, err = check(content)
    assert cards
    assert warning in err


def test_a_choice_that_speaks_of_the_others_is_read_last(read):
    cards = read(
        "question,correct,wrong1,wrong2\n" + "".join(f"{n}?,Both of the above,y,z\n" for n in range(9))
    )
    assert {card.choices[-1] for card in cards} == {"Both of the above"}


def test_a_bare_list_says_how_to_make_it_charades(check):
    assert "for charades, give --as cameo" in check("waiter\nladder")[1]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (KAHOOT + 'Which?,a,b,c,20,"1,3"', "marks several choices"),
        (KAHOOT + "Who?,Ann,Bob,,20,2\nTotal,,,,20,2", "row 3: the answer is a choice's number"),
        ("question,answer,wrong\nA?,b,c\nWho, then?,Ann,Cy\nD?,e,f", "row 3: the row has more cells"),
        ("Q: Who?\nA: Ann\nB: Bob", "line 1: the answer must stand on one line"),
        ("* Who?\n  * Ann\n  * Bob", "line 1: the card has 0 right choices"),
        ("In Frozen, who sings?,Elsa\n" * 3, "no header row was found"),
        ("clue_value,question\n200,a zebra", "a Jeopardy file needs both"),
        ("question,a,b\nWhich?,this,that", "no column marks the right choice"),
        ("1,Who?\n2,What?\n3,Where?", "the first column only counts"),
        ("Q: Who? A: Ann\nQ: Where? A: Rome", "in a layout that is not known"),
        ("Who?{=Ann}\n\nMatch.{=a -> b =c -> d}", "line 3: the card is a GIFT essay, range or matching"),
        ("TF\tCats purr.\ttrue\nORD\tSort.\ta\tb", 'row 2: the card is a Blackboard row of the kind "ORD"'),
        ("Who?\nA) Ann\nB) Bob\nANSWER: C", "is not the letter of a choice"),
        ("Who?\nA) Ann\nB) Bob\nWhat?\nA) Jam\nB) Tea\nANSWER: B", "line 1: the answer to"),
        ("AUTHOR: Us\ncards:\n- question: Who?", "the only YAML that is read"),
        ('{"response_code": 1, "results": []}', "no list of questions"),
    ],
)
def test_what_cannot_be_played_is_refused_by_name(refusal, content, cause):
    assert cause in refusal(content, "deck.txt")


def test_a_key_is_read_one_way_for_the_whole_table(check):
    top = "question,A,B,C,answer\n"
    assert [c["answer"] for c in check(top + "Vitamin?,C,A,B,A\nWho?,Ann,Bob,Cy,B")[0]] == ["C", "Bob"]
    assert [c["answer"] for c in check(top + "Sum?,3,1,2,3\nWho?,Ann,Bob,Cy,1")[0]] == ["2", "Ann"]
    assert [c["answer"] for c in check(top + "Sum?,3,1,2,3\nWho?,Ann,Bob,Cy,Cy")[0]] == ["3", "Cy"]
    assert "if not, give --key from-1" in check(top + "Sum?,3,1,2,3")[1]


def test_the_right_choice_is_not_always_read_first(read):
    cards = read("question,correct,incorrect1,incorrect2\n" + "".join(f"Is {n}?,x,y,z\n" for n in range(60)))
    assert all(sum(card.choices[at] == "x" for card in cards) >= 10 for at in range(3))


def test_a_column_can_say_that_a_card_needs_a_picture(check):
    cards, err = check("question,answer,Question Media\nWhose flag?,Chad,image\nCapital of Peru?,Lima,text")
    assert gist(cards) == [OPEN]
    assert "1 card needs a picture" in err


def test_a_category_is_the_topic(read):
    (clue,) = read(JEOPARDY + "1\t200\tno\tSCIENCE\tShe found radium and polonium\t(Marie) Curie")
    assert (clue.topic, clue.hint, clue.accept) == ("SCIENCE", "SCIENCE", ("Curie",))
    for content in (open_trivia(str), "#deck:All::Places\nWho?\tAnn", "$CATEGORY: top/Places\n\nWho?{=Ann}"):
        assert read(content)[0].topic == "Places"


@pytest.mark.parametrize(
    ("top", "piece"),
    [("#html:true\nWho {{c1::", "::"), ("#html:true\nWho?\tAnn", "<b>"), (JEOPARDY + "1\t2\tno\tUS\t", "\\")],
)
def test_a_cell_of_endless_markup_is_refused_for_its_length(refusal, top, piece):
    assert "longer than the limit" in refusal(top + piece * (120_000 // len(piece)), "deck.txt")


def test_printed_json_can_be_read_back(check, read):
    content = "activity,question,answer,choices,clues,club\n,Which?,2,4|2|1,,\ncameo,,ski,,Snow.|Poles.,x"
    assert read(content) == read(json.dumps(check(content)[0]), "deck.json")

"""What the rules need to know about English words, and the little they know of the world."""

from grammars.english.text import phrase_list, word_set, word_table

ARTICLES = word_set("a an the")
POSSESSIVES = word_set("my your his her its our their one's someone's somebody's")
HESITATIONS = word_set("um umm ummm uh uhh uhm er erm err ah ahh hm hmm hmmm mm mmm ooh")
# Words that hold a sentence together and name nothing.
FUNCTION_WORDS = (
    ARTICLES
    | POSSESSIVES
    | HESITATIONS
    | word_set(
        """i you he she it we they me him us them this that these those there here who what which when where
        why how i'm i'd i'll i've we're we'd we'll we've you're you'll he's she's it's that's there's they're
        what's who's let's am is are was were be been being do does did have has had can could will would
        shall should may might must of to too for in on at by with from as into than and or but so if then
        not no nor yes oh some any very just don't doesn't didn't isn't wasn't aren't can't won't"""
    )
)

ABBREVIATIONS = word_table(
    """dr doctor, st saint, mt mount, mr mister, mrs missus, ms miss, prof professor, jr junior, sr senior,
    capt captain, sgt sergeant, vs versus, ave avenue, rd road, km kilometre, cm centimetre, kg kilogram,
    ml millilitre, lb pound, lbs pound, oz ounce, ft feet, hr hour, hrs hour, mins minute, secs second,
    tv television, xmas christmas, ok okay, bros brothers, jan january, feb february, aug august,
    sept september, oct october, nov november, dec december"""
)
SHORTHAND = word_table(
    """ww world war, wwi world war 1, wwii world war 2, mph miles per hour, kph kilometres per hour,
    percent per cent"""
)
SAME_WORD = word_table(
    """aluminium aluminum, aeroplane airplane, centigrade celsius, maths math, mum mom, pyjama pajama,
    moustache mustache, sulphur sulfur, doughnut donut, yoghurt yogurt, kilo kilogram,
    bc bce, ad ce, positive plus, negative minus"""
)
IRREGULAR_PLURALS = word_table(
    """men man, women woman, children child, people person, teeth tooth, feet foot, geese goose, mice mouse,
    lice louse, oxen ox, dice die, cacti cactus, fungi fungus, octopi octopus, nuclei nucleus, radii radius,
    hippopotami hippopotamus, stimuli stimulus, alveoli alveolus, bacteria bacterium, larvae larva,
    algae alga, antennae antenna, vertebrae vertebra, formulae formula, nebulae nebula, phenomena phenomenon,
    criteria criterion, mitochondria mitochondrion, indices index, vertices vertex, matrices matrix,
    appendices appendix, oases oasis, crises crisis, millennia millennium, quizzes quiz, pence penny"""
)
NOT_PLURALS = word_set(
    "news mars lens wales gas bus plus alas chaos canvas texas james paris venus hades mrs"
)
# Swapping one of these for another makes a different term, however rare either word is.
CONTRASTS = tuple(
    word_set(group)
    for group in (
        *("hyper hypo", "endo exo ecto", "inter intra", "micro macro", "homo hetero", "ate ite ide ine"),
        *("ane ene yne", "ic ous", "ology onomy", "mite tite", "philia phobia", "ose ase"),
    )
)

# Two people of one name are told apart by these.
RANKS = word_set("king queen prince princess duke duchess pope saint")
TITLES = RANKS | word_set(
    """mister missus miss doctor professor sir lord lady dame president vice prime minister chancellor senator
    governor mayor chairman premier emperor empress pharaoh tsar czar kaiser sultan count baron earl captain
    general admiral colonel major lieutenant commander sergeant marshal inspector detective judge justice
    reverend bishop archbishop cardinal mother father field"""
)
LANDFORMS = word_set("mount mountain lake river ocean sea desert island isle")
# Words that say what sort of thing the answer is, or praise it, and leave it the same answer.
DESCRIPTIONS = LANDFORMS | word_set(
    """planet city town capital country continent state element metal gas colour color letter number word
    year month day animal bird insect fruit vegetable tree flower plant instrument language sport game book
    film movie song band god goddess organ bone muscle shape moon star novel play opera province
    named good old lovely plain ordinary common regular normal tall huge famous mighty humble human"""
)
# These make another answer of the word they stand before: New Guinea, sea lion.
QUALIFIERS = word_set(
    """north south east west northern southern eastern western central new upper lower inner outer equatorial
    anti non semi sub ex half"""
)
# These make another answer of what they follow, and an answer is another without them.
MODIFIERS = word_set("sharp flat squared cubed root power plus minus")
MONTHS = phrase_list(
    "january, february, march, april, may, june, july, august, september, october, november, december"
)
SET_PHRASES = phrase_list(
    """trick or treat, truth or dare, heads or tails, dead or alive, now or never, fight or flight,
    all or nothing, double or nothing, double or quits, sink or swim, rain or shine, hit or miss, do or die,
    make or break, sooner or later, friend or foe, right or wrong, true or false, give or take,
    life or death, feast or famine, publish or perish, take it or leave it, black or white"""
)
SYMBOL_NAMES = {
    symbol: phrase_list(names)
    for symbol, names in {
        "@": "the at sign, at symbol, at",
        "&": "ampersand, and sign, and",
        "#": "hash, hashtag, pound sign, number sign",
        "*": "asterisk, star",
        "~": "tilde",
        "^": "caret",
        "/": "slash, forward slash",
        "\\": "backslash",
        "_": "underscore",
        "?": "question mark",
        "!": "exclamation mark, exclamation point",
        ";": "semicolon",
        ":": "colon",
        "$": "dollar sign, dollar",
        "£": "pound sign, pound",
        "€": "euro sign, euro",
    }.items()
}

GIVEN_NAMES = word_set(
    """abraham ada adam agatha alan albert alexander alfred amadeus amelia andrew andy ann anne anthony
    antonio arthur barack beatrix ben benjamin bill bob bram carl catherine charles charlie charlotte chris
    christopher claude daniel david diana dmitri edgar edmund edvard edward edwin eleanor elizabeth elon elvis
    emily emma ernest ferdinand florence francis frank franklin franz frederic frederick frida galileo genghis
    george graham gregor guglielmo gustave hans harriet harry helen henri henry herman isaac jack jacques
    james jane johann johannes john jonathan joseph jules julius karl leo leonardo lewis louis ludwig mahatma
    marco margaret maria marie marilyn mark martin mary michael mohandas napoleon neil nelson nicholas
    nicolaus niels nikola oliver orville oscar pablo paul peter pierre pyotr richard roald robert ronald rosa
    rosalind rudyard salvador samuel sarah sebastian sherlock sigmund stephen steve steven theodore thomas tim
    tom usain victor vincent vladimir walt walter wilbur william winston wolfgang yuri audrey billy bruce
    carlos clint coco cristiano dante diego doris eddie enid ernesto fidel freddie gordon greta hugh ian
    jackie jimi jimmy joe johnny jose juan judy julia keanu kevin kobe kurt lionel luis meryl michelangelo
    miguel mike miles muhammad nancy oprah rafael ray rembrandt ringo robin roger sally sandro sean serena
    sergei taylor tiger tina tony venus virginia buzz clark harper wayne whitney will woodrow woody"""
)

"""Everyday English words, grouped by what they may be taken to mean."""

from agentkit.language.inflection import stem


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


FUNCTION_WORDS = _words("""
    a about actually after again all already also although am an and another any anybody anyone
    anything anyway are arent around as at be because been before being between both but by can
    cannot cant could couldnt did didnt do does doesnt doing done dont each either else even ever
    for from further had has hasnt have havent having he her here him his how however i id if ill
    im in instead into is isnt it its itself ive just let lets may maybe me might mine much must
    my neither no nobody none nor not nothing now of off on once one ones only onto or other others
    otherwise our out over own per perhaps quite rather really s same shall she should so some
    somebody someone something somewhere still such than that thats the their theirs them then
    there theres these they theyre this those though through to too under until up upon us very was
    wasnt we wed were weve what whats when where whether which while who whose why will with within
    without wont would wouldnt yet you youd youll your youre yours youve
""")

DIALOGUE_WORDS = _words("""
    able above absolutely add additional afraid ahead alright alternate alternative answer anytime
    apologies apologise appear ask assist assistance based begin broaden bye call called care case
    certainly change check choice choose chosen come consider contact continue correct course
    criteria currently database definitely describe description detail different dropped earlier
    entry exactly exist expand feel few field fill find fit fits follow forget found get give given
    glad go going gone goodbye got guess happy hear hello help helpful hey hi hope idea important
    include indeed info information inquiry interest interested item keep kind know known let like
    limit list listed listing located location look looking made make match matching matter meant
    meet mention mind moment more name named narrow need needed note number offer oh ok okay option
    parameter part particular pick place plan please pleasure possible prefer preference preferred
    problem proceed provide query question range reach ready recommend recommendation record refine
    remain repeat request require requirement result return said say search see seem select
    selection send set show shown similar sir situated sorry sort sound specific specifically
    specification specified specify stand start style suggest suggestion suit sure system tell
    thank thanks thing think told try type unable understand understood unfortunately use using
    want way welcome wish work yes anymore category desire fulfil fulfill interested side venue
    requested listing suggested service
""")
"""Words that carry a conversation along without stating a fact about any row."""

FILLER_WORDS = _words("""
    available awesome bad best better big clear cool day decent evening excellent favourite fine
    first full good great high last later least leave left less local lovely low many morning most
    near nearby new next nice night perfect pls plz pretty proper quick real right second several
    small suitable super take thx time today tonight ty um well whatever wonderful world yeah yep
    max min tops lol lmao haha tbh btw ffs ugh hmm oops ooh aww ah ideally honestly basically stuff
""")
"""Words that users drop in freely. From the bot, they would be claims."""

COMMON_WORDS = FUNCTION_WORDS | DIALOGUE_WORDS | FILLER_WORDS
NEUTRAL_STEMS = frozenset(map(stem, FUNCTION_WORDS | DIALOGUE_WORDS))
_COMMON_STEMS = frozenset(map(stem, COMMON_WORDS))

NEGATIONS = _words("""
    no not none nothing never neither nor cannot cant couldnt dont doesnt didnt isnt arent wasnt
    havent hasnt wont unable without
""")


def is_common(word: str) -> bool:
    return word in COMMON_WORDS or stem(word) in _COMMON_STEMS

club:
  long: Club Cranium! Everyone plays, and first right gets a bonus move.
  short: Everyone plays!
club.who:
  long: Who got it first, $teams?
  short: Who got it?
club.not_in_it: That one wasn't open to $who, so nobody scores.
club.who_unknown: It had to be $teams, and I can't tell which. It goes to $team, unless you say undo.
club.buzzed: $team!
club.won: ["Yes, $team!", "Well done, $team!"]

how.final_answer:
  long: Talk it over, then say final answer.
  short: ""
how.final_answer_alone:
  long: When you're sure, say final answer.
  short: ""
how.clock:
  long: You get $seconds seconds.
  short: ""
how.rally_clock:
  long: Only $seconds seconds a card.
  short: ""

activity.cloodle:
  long: Cloodle. $who, draw it, with no talking or letters.
  short: $who to draw.
activity.cloodle.by_ear:
  long: Cloodle. $who, describe only its shapes, and where they sit.
  short: $who, describe only its shapes.
activity.sensosketch:
  long: Sensosketch. $who, draw it with your eyes shut.
  short: $who to draw, eyes shut.
activity.sensosketch.by_ear:
  long: Sensosketch. $who, describe it in just five words.
  short: $who, describe it in five words.
activity.sculptorades:
  long: Sculptorades. $who, model it silently, from anything handy.
  short: $who to sculpt.
activity.sculptorades.by_ear:
  long: Sculptorades. $who, describe only its size, shape and feel.
  short: $who, describe its size and feel.
activity.cameo:
  long: Cameo. $who, act it out silently.
  short: $who to mime.
activity.cameo.by_ear:
  long: Cameo. $who, use sound effects, and no words.
  short: $who, sound effects only.
activity.humdinger:
  long: Humdinger. $who, hum or whistle the tune.
  short: $who to hum.
activity.humdinger.by_ear:
  long: Humdinger. $who, hum or whistle the tune.
  short: $who to hum.
activity.copycat:
  long: Copycat. $who, do an impression, with no names.
  short: An impression, $who.
activity.copycat.by_ear:
  long: Copycat. $who, do an impression by voice alone, with no names.
  short: An impression, $who, voice only.
activity.sideshow:
  long: Sideshow. $who, move a teammate like a puppet, until they guess what they're doing.
  short: $who to work the puppet.
activity.sideshow.by_ear:
  long: Sideshow. $who, tell a teammate how to move, until they guess what they're doing.
  short: $who, tell your puppet how to move.
activity.host_performs:
  long: I'm thinking of something. Call out guesses, or say next clue.
  short: Guess this.
activity.host_hums:
  long: Humdinger. I'll play, and you name the tune.
  short: Name this tune.
activity.invented:
  long: $activity, with a secret of your own making.
  short: $activity, your own secret.
activity.zooma:
  long: Zooma. I start very close to something, and back away. Call out guesses.
  short: Zooma.
activity.starstruck:
  long: Starstruck. Three clues to someone famous. Call out guesses.
  short: Who am I?
activity.factoid: Factoid.
activity.selectaquest:
  long: Selectaquest.
  short: ""
activity.polygraph:
  long: Polygraph.
  short: ""
activity.odd_couple:
  long: Odd Couple. Find the two that don't belong.
  short: Odd Couple.
activity.lexicon:
  long: Lexicon.
  short: ""
activity.zelpuz:
  long: Zelpuz, an anagram. Call out guesses.
  short: Anagram.
activity.blankout:
  long: Blankout, with letters missing. Call out guesses.
  short: Blankout.
activity.spellbound:
  long: Spellbound.
  short: ""
activity.gnilleps:
  long: Gnilleps, or spelling backwards.
  short: ""
activity.team_gnilleps:
  long: Team Gnilleps. Spell the word backwards, taking one letter each in turn.
  short: Team Gnilleps, a letter each.
activity.spellbound.by_eye: Spellbound. The word is shown misspelt. Give its right spelling.
activity.gnilleps.by_eye: Gnilleps. The word is shown misspelt. Give its right spelling, backwards.
activity.team_gnilleps.by_eye: Team Gnilleps. The word is shown misspelt. Together, give its right spelling, backwards.
activity.mindmeld:
  long: Mindmeld. Each of you thinks of three words on a topic, and any match wins.
  short: Mindmeld.

read.hint: "Hint: $hint."
read.lexicon: "Define: $question."
read.polygraph: $question. True or false?
read.mindmeld: "The topic: $question."
read.zelpuz: "$count letters: $letters."
read.blankout: $pattern.
read.spellbound: "$sentence Spell: $word."
read.gnilleps: "$sentence Spell backwards: $word."
read.team_gnilleps: "$sentence Spell backwards: $word."
read.word: "The word: $word."
ready_for_clock: Say ready to start the clock.
perform.ready:
  long: Say ready, or again for the secret.
  short: Ready?
perform.waiting: And $who?
go: Go!
invent: $who, think of something that fits, and describe it without naming it. Say got it when they guess.
clue:
  long: "Clue $number: $clue"
  short: $clue
clue.last: "Last clue: $clue"
clue.no_more: I have no more clues.
guess.no: ["No.", "Not that.", "No, keep going."]
guess.close: ["Close!", "Nearly!"]
got_it?: Did they guess it?
final_answer?: $choice. Final answer?

which_answer: And what's the answer?
unsure: ["I'm not sure I got that. Take your time. One answer, once more?", "Sorry, no hurry. What was your one answer?"]
unsure.pair: No hurry. Which two, once more?
which_other: And the other one?
unsure.open: Still not sure, sorry. Say it again, or say let me spell it.
unsure.open_or_key: Still not sure, sorry. Say it again, type it, or say let me spell it.
unsure.choice: Still not sure, sorry. Try its letter or its number.
unsure.choice_or_key: Still not sure, sorry. Try its letter or its number, or type it.
unsure.table: I can't make it out, so the table decides. The answer is $answer. Did they have it?
spell_it: Go ahead, one letter at a time.
spelling.so_far: So far, $letters.
spelling.start_over: From the beginning, then.
spelling.in_words: Sorry, letters are hard to hear. From the beginning, with a word for each, like B as in boy.
spelling.letters_please: That's the word. Now give me its letters.
spelling.read_back:
  long: I have $letters. Is that it?
  short: $letters. Yes?

mindmeld.write: Write down three words each, without conferring. Say ready when you all have.
mindmeld.think: Fix three words each in your minds, without conferring. Say ready when you all have.
mindmeld.say: ["$who, your three words?", "And yours, $who?"]
mindmeld.match: "A match: $word! Great minds."
mindmeld.no_match: No match, I'm afraid. I heard $heard.

verdict.right: ["Yes!", "Spot on!", "Correct!", "Lovely!", "That's it!", "Right!", "Brilliant!"]
verdict.heard: ["Not $heard, sorry.", "Not $heard.", "Alas, not $heard."]
verdict.false: ["Sorry, no.", "Afraid not."]
verdict.heard_at_length: Sorry, no. I heard $heard.
verdict.wrong: A miss.
verdict.time: ["Time's up!", "Time!"]
verdict.pass: Passed.
verdict.foul: Foul.
verdict.answer: It was $answer.
verdict.appeal:
  long: If I ever mishear, say we were right.
  short: ""

rally.card: Card $number.
card.known: That card is no secret now, so here's another.
spell_that.refused: Nice try! That one's for you to spell.
refused.already_skipped: You've used this turn's skip. You can still pass.
confirm.pass: Pass, and lose this card?
confirm.foul: A foul loses the card. Is it a foul?
confirm.wrong: Count this card as wrong?
confirm.mark_right: Count this card as right?
confirm.skip: Skip this card?
confirm.bad_card: Retire this card for good?
confirm.overrule_right: Count the last card as right?
confirm.overrule_wrong: Count the last card as wrong?
skipped: Here's another.
retired: Sorry about that one. It's gone for good. Here's another.
overrule.already_right: The last card already counted as right.
overrule.already_wrong: The last card already counted as wrong. If I misheard, say we were right.
overruled.right: ["My mistake! It counts.", "You have the last word. It counts!"]
overruled.wrong: Very honest of you. That card doesn't count.

hint.not: rule out $choices
hint.length: it has $letters
hint.between: it's from $low to $high
hint.word: it starts with $letter
hint.words: it's $count words, starting with $letter
hint.offer: ["Stuck? Say hint.", "There's a hint, if you ask.", "Say hint, if you'd like one."]
hint.given: "Here you are: $hint."
offer.easier: $team, shall I find you some easier cards?
offer.time: Would a longer clock help, $team? Everyone would get it.
offer.easier.taken: Easier cards it is, for this game.
offer.time.taken: $seconds seconds a card, then.
offer.declined: That's the spirit.

# Help never quotes the card or a hand, so it cannot give a secret away.

help.commands:
  long: You can also ask for the score, the rules or a pause. To interrupt me, begin with $wake.
  short: Or just ask me.
help.paused: We're paused. Say resume to carry on.
help.yes_no: Say yes or no.
help.ready: Say ready when you are.
help.name: Tell me which player, or say nobody.
help.game: Pick Classic, Turbo, Whoonu or Quiz, or ask what I'd recommend.
help.length: Pick quick or full, or tell me how long you have.
help.players: Tell me the names, one after another.
help.new_name: Say a name, or nobody.
help.new_namesake: Give a nickname or an initial. If it's only one person, say no.
help.new_children: Say the children's names, or no.
help.teams: Say yes, or tell me what to change.
help.after: Say play again, another game, or that's all.
help.lobby: Join on your phone, and pick a team and a game. Then tap start, or say ready.
help.phones: Join with your phones, or say ready to start without them.
help.show: Say ready when nobody else can tell what the secret is.
help.who: Say the team, or the player, that got it first.
help.final_answer: Talk it over. When you're sure, say final answer, and your answer.
help.direct: Say your answer.
help.spelling: Say the letters, one at a time. You can say double, B as in boy, or start over.
help.read_back: Say yes if those are your letters, or no to spell it again.
help.guess: Call out as many guesses as you like. Wrong ones cost nothing.
help.performed: Call out as many guesses as you like. If I miss the right one, the performer can say got it.
help.perform: Say ready to begin, or again to have the secret once more.
help.words: Say your three words.
help.gift: Give what you think the Whoozit likes best, by name or by number. Say repeat to have them again.
help.menu: Settle on your pick without naming it, then say ready.
help.ranking: Name them in order, favourite first, all at once or one by one. Numbers work too.
help.lock: Say yes to lock it in, swap and two things, or start over.

rules.games: Classic Cranium is a race for teams, who draw, act, spell and answer questions. Turbo is its faster cousin, with rallies in place of a die. In Whoonu, three to six friends guess each other's favourite things. Quiz is just questions, for any number.

tutorial.listening: Here's how we play. I read the cards, keep the score, and listen to you. This little sound means it's your turn to talk.
tutorial.answering: On a question, think aloud as much as you like. I only judge what follows the words final answer. On a guessing card, just call out, and I'll catch the right guess.
tutorial.overruling: If I'm not sure what you said, I stop the clock and ask. If I get it wrong, say we were right, or undo. You always have the last word.
tutorial.commands: Say repeat to hear the card again, where are we for the state of the race, and pause for a break. To cut in while I'm talking, begin with $wake.
tutorial.comfort: You can also say slower, faster, louder, quieter, be brief, longer timer, or timer off, and I'll remember. I save after every move, so you can stop whenever you like.

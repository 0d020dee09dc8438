whoonu.start:
  long: Whoonu! How well do you know each other? Say help any time.
  short: Whoonu!
whoonu.quick.start:
  long: Quick Whoonu! I name three things, and you guess which one the Whoozit likes best.
  short: Quick Whoonu!
whoonu.quick.rules: I name three things. The Whoozit picks a favourite in silence, and the others each guess it aloud. A right guess scores one, and the highest total wins.
whoonu.quick.to_win: Guess the Whoozit's favourite most often. Each right guess scores one.
quick.things: $things?
quick.decide:
  long: $things? $who, pick your favourite in silence, then say ready.
  short: $things? Ready, $who?
quick.guess:
  long: $who, which do you think it is?
  short: ["$who, your guess?", "$who?"]
quick.favourite:
  long: Be honest, $who. $things?
  short: ["And your favourite, $who?", "Well, $who, which was it?"]
quick.why:
  long: $thing! Tell us why, and say ready to go on.
  short: ["$thing! Why?", "$thing! What's so good about that?", "$thing! Tell us more."]
quick.knew: ["A point for $who.", "$who knew!"]
quick.nobody: ["No points for that one.", "That was a surprise."]
help.favourite: Name the one you chose.
whoonu.next_round: ["Ready for $who?", "$who next. Ready?"]
whoonu.whoozit:
  long: $who is the Whoozit.
  short: $who's round.
whoonu.standard:
  long: You keep the cards you don't give.
  short: ""
whoonu.fresh_hands:
  long: We play Fresh Hands, with new cards every round.
  short: ""
whoonu.phones_would_serve:
  long: Tired of humming? Next time I can deal to your phones.
  short: ""
whoonu.open_menu:
  long: We play Open Menu, where everyone picks from the same list.
  short: ""

gift.how:
  long: Everyone else, give the one thing you think $who likes best.
  short: ""
gift.how_two:
  long: Everyone else, give the two things you think $who likes best.
  short: ""
gift.hand: "$who: $things?"
gift.by_key: Choose $count, with the number keys.
gift.one_more: $thing, and one more?
gift.check: Was that your pick, $things?
gift.which: Which, then?
gift.too_many: Just $count, please.
gift.read_back: $things.
gift.phones: Your hands are on your phones.
gift.waiting: I'm waiting for $who.

menu: On the menu. $things.
menu.driver:
  long: $who, a few at a time. Just keep in mind the one you think $whoozit likes best, and tell us afterwards.
  short: $who, keep just one in mind.
menu.more:
  long: Keep yours, or trade it. $things.
  short: Or $things.
menu.got_one:
  long: Say ready when you have one.
  short: Ready?
menu.not_for_driver:
  long: $who, you needn't remember these.
  short: ""
menu.pick:
  long: $who, which does $whoozit like best? Don't name it! Key in its number, or keep it in mind and say ready.
  short: $who, its number, or say ready.
menu.late_pick:
  long: $who, the ranking is locked, so be honest. Which did you pick?
  short: $who, which did you pick?

envelope: "The gifts: $things."
rank:
  long: $who, put them in order, favourite first.
  short: $who, favourite first?
rank.rest: Favourite of those left? $things.
rank.read_back:
  long: "From the favourite down: $things. Lock it in, or swap two?"
  short: "Favourite first: $things. Yes?"
rank.check: Shall I rank $things?
rank.driver:
  long: $who, a few at a time. Just say which you like best.
  short: $who, your turn.
rank.few: $things?
rank.driver_lock: Top of your list, $thing. Lock it in?
help.rank_a_few: Say the one you like best.
rank.silent: I have your order. Lock it in?

reveal:
  long: Locked! From the bottom, then.
  short: ["Locked!", "Here goes.", "Now then."]
reveal.next:
  long: For $points, $thing.
  short: For $number, $thing.
reveal.favourite: ["And the favourite, $thing.", "And top, $thing."]
reveal.giver: From $who.
reveal.best_giver: $who!
reveal.nobody: ["Nobody.", "No takers."]

whoonu.misfit: Whoonu takes two to eight players, or three to six with secret gifts, and I count $count.
score.whoonu: $scores.
score.lead: $who leads, on $points.
score.shared_lead: $who lead, on $points.
where.rounds: $rounds to go.
whose.whoozit: $name is the Whoozit.
help.gift_phones: Choose your gifts on your phones.
whoonu.rules: Each round one of you is the Whoozit. The others secretly give things they think the Whoozit likes. The Whoozit ranks them, and the higher your gift, the more you score. When everyone has been the Whoozit, the highest total wins.
next.whoozit: The next Whoozit is $name.

whoonu.to_win: Give the Whoozit things they love. The higher they rank yours, the more you score, and the top total wins.
about.whoonu: In Whoonu you guess which things a friend likes best, and score when they agree.
about.whoozit: The Whoozit is whoever the round is about. They rank the gifts, not knowing who gave what.
about.gift: A gift is the thing that you think the Whoozit will like best. It scores the place that they give it.
about.envelope: The envelope holds this round's gifts, shuffled so the Whoozit can't tell who gave what.
about.hand: Your hand is the four things that you can give from. On your turn, say my hand to hear it again.

whoonu.cards.start: Let's play Whoonu with your cards! Deal four each, and I'll keep the score.
whoonu.both.start: Let's play Whoonu with your box! Deal four each, and I'll keep the score.
givers.so_far: "From the least favourite up: $names. $count to go"
givers.how:
  long: Everyone else, put $count in the envelope, for $who to rank.
  short: ""
givers.first:
  long: Then tell me who gave each gift, least favourite first.
  short: Who gave what, least favourite first?
givers.next: ["$names. Who's next?", "$names. And then?"]
givers.again: Who gave the least favourite?
givers.too_often: $name gave only $count.
givers.whoozit: $name is the Whoozit, and gave nothing.
givers.taken: "From the bottom: $names."
help.givers: Name who gave each gift, least favourite first, all at once or one by one. Or say start over.
about.points.whoonu: A gift scores the place that the Whoozit gives it, from one for the least loved.
undo.envelope: The envelope is open, so changing a gift now would show whose it was.
undo.gift: $who is choosing again.
deed.own_gift: Your gift

# For any game that is played a card at a time. docs/hosting.md gives the format, and story.py the facts.

remarks:
  first_card:
    when: scored, right = 1, tries >= 3
    rarity: 3
    say:
      - There it is! Your first, $who.
      - Worth the wait, $who.
      - The first is the hardest, $who.
      - One on the board. More to follow, $who?
      - Your first card, $who. Shall I frame it?
      - That's the ice broken, $who.
  two_running:
    when: scored, streak = 2
    rarity: 1
    say:
      - Two in a row, $who.
      - That's two running. I sense a pattern.
      - Back to back, $who.
      - Once is luck, $who. That's twice.
      - Two straight. Warming up, $who?
      - One more for the hat trick, $who.
      - A matching pair for $who.
  hat_trick:
    when: scored, streak = 3
    rarity: 3
    say:
      - Three in a row, $who!
      - A hat trick! Sadly, I have no hats.
      - That's three running. Officially a streak.
      - Three straight for $who.
      - Three on the trot, $who.
      - One, two, three. You make it look easy.
    tease:
      - Three running. Don't get used to it, $who.
  hot_streak:
    when: scored, streak >= 4, streak <= 6
    rarity: 3
    say:
      - $streak in a row, $who!
      - That's $streak running. Open a window, somebody.
      - $streak straight. I need harder cards.
      - Is there no stopping you? That's $streak running.
      - $streak on the trot for $who.
      - $streak in a row. I'm quietly impressed.
    tease:
      - $streak running. Have you been reading my cards?
  unstoppable:
    when: scored, streak >= 7
    rarity: 4
    say:
      - $streak in a row. This is getting silly.
      - $streak straight! I'll be telling people about this.
      - $streak running. Would you like to host, $who?
      - That's $streak in a row. I'm out of adjectives.
      - $streak without a miss. Remarkable, $who.
      - $streak running. The cards are getting nervous.
  record_streak:
    when: scored, beats_record, streak >= 3
    rarity: 5
    say:
      - $streak in a row. A new record!
      - That's your record broken. $streak running, $who!
      - $streak straight! I'm rewriting the record book.
      - A record run for $who, at $streak.
      - $streak running beats the old record!
      - History, of a small kind. A record $streak running!
  flawless:
    when: scored, misses = 0, tries = 5
    rarity: 4
    say:
      - Five cards, five right. Spotless, $who.
      - Not one miss yet, $who.
      - Five out of five. Gold star.
      - A perfect start, $who. Five from five.
      - You do know you're allowed to miss, $who?
      - Still a hundred percent, $who.
  streak_ends:
    when: missed, streak_before >= 3
    rarity: 3
    say:
      - The run ends at $streak_before. A fine one, $who.
      - $streak_before in a row, though. Nothing to sniff at.
      - All good streaks come to an end.
      - So you are human, $who.
      - That was a lovely run, $who. Start another.
      - A moment's silence for the streak. Thank you.
    tease:
      - And you were doing so well, $who.
  first_miss:
    when: missed, misses = 1, tries >= 5
    rarity: 4
    say:
      - Your first miss, $who, in $tries cards.
      - It took me $tries cards to catch you out.
      - At last, one for the cards.
      - One miss in $tries. I'd take that.
      - A first miss. Perfection is overrated anyway.
      - So there is a card that stops $who.
  two_misses:
    when: missed, drought = 2
    rarity: 1
    say:
      - Shake it off, $who.
      - Third time lucky, $who?
      - The cards are being awkward, $who.
      - I'd blame the cards. I usually do.
      - Deep breath, $who. There are more.
      - Just a wobble, I'm sure.
    tease:
      - Lulling them into false security, $who?
      - I assume this is tactics, $who.
  drought:
    when: missed, drought >= 3
    rarity: 2
    say:
      - You're due one, $who.
      - I'll have a word with these cards.
      - Hang in there, $who. Luck turns.
      - A rough patch, $who. I'm still a fan.
      - Whoever shuffled these owes you an apology.
      - Chin up, $who. Nobody's counting but me.
    tease:
      - $drought without a win. Consistent, at least.
      - Saving yourselves for later, $who?
  drought_ends:
    when: scored, drought_before >= 3, right >= 2
    rarity: 4
    say:
      - And the drought is over!
      - Welcome back, $who. We missed you.
      - Rain at last, $who!
      - Never doubted you, $who.
      - That's more like it, $who!
      - The dry spell ends at $drought_before. Phew.
  bounce_back:
    when: scored, drought_before >= 1, drought_before <= 2, right >= 2
    rarity: 1
    say:
      - Back on track, $who.
      - Normal service resumes.
      - That's how to answer a miss.
      - Back on the horse, $who.
      - The last one is forgotten, $who.
      - Nice recovery, $who.
      - And just like that, all is well.
  lightning:
    when: scored, took <= 3
    rarity: 4
    say:
      - Inside three seconds! I'd barely sat down.
      - That was instant, $who.
      - The clock would like a longer turn, please.
      - Blink and you'd miss it.
      - Quick as a flash, $who.
      - Three seconds was more than you needed.
      - I wound the clock for that?
  quick:
    when: scored, took >= 4, took <= 8
    rarity: 2
    say:
      - $seconds. Brisk!
      - Only $seconds, $who.
      - $seconds. Somewhere to be, $who?
      - No dithering there. $seconds.
      - Done in $seconds. Very tidy.
      - $seconds. I do like efficiency.
  last_second:
    when: scored, left <= 1
    rarity: 5
    say:
      - In the very last second!
      - On the buzzer! My poor nerves.
      - You could not cut that finer, $who.
      - The last tick of the clock. Pure theatre.
      - I had already breathed in to call time.
      - You paid for the whole clock, and used it.
  late:
    when: scored, left >= 2, left <= 6
    rarity: 3
    say:
      - With $left seconds to spare!
      - Just in time, $who.
      - $left seconds left. Plenty, really.
      - You do like suspense, $who.
      - Cutting it fine, $who.
      - Late, but beautifully right.
  beaten_by_the_clock:
    when: missed, time, timeouts >= 2
    rarity: 2
    say:
      - That clock has no manners.
      - The clock again. I'll speak to it.
      - I never liked that clock.
      - Time flies when you're thinking.
      - Another one to the clock, $who.
      - That clock is no friend of yours, $who.
    tease:
      - The clock isn't decorative, $who.
  passes_again:
    when: missed, pass, passes >= 2
    rarity: 2
    say:
      - Knowing when to pass is a skill.
      - Another tactical retreat.
      - Pass number $passes. Choosing your battles.
      - Live to fight another card, $who.
      - Some cards aren't worth the bother.
      - We'll say no more about that one.
    tease:
      - $passes passes, $who. It isn't football.
  honest_foul:
    when: missed, foul
    rarity: 3
    say:
      - Rules are rules, alas.
      - A strict table. I approve.
      - Too much enthusiasm, that's all.
      - I saw nothing. But then, I never do.
      - No hard feelings, $who.
      - It happens to the best of us.
    tease:
      - Creative, $who. Illegal, but creative.
  hard_card:
    when: scored, hard
    rarity: 2
    say:
      - That was one of my hard ones, too.
      - A hard card, $who. Respect.
      - I had that down as difficult.
      - That one was meant to stop you.
      - From the hard pile, no less.
      - So much for my tricky card.
  hard_luck:
    when: missed, hard
    rarity: 1
    say:
      - In fairness, that was a hard one.
      - A hard card, $who. No shame there.
      - That one came from the nasty pile.
      - I only knew because it's written down.
      - That was a stinker. Sorry, $who.
      - Hard luck, and a hard card.
  always_guessed:
    when: scored, shows >= 3, flops = 0
    rarity: 5
    say:
      - $performer performs, and they get it. Every time.
      - $shows out of $shows for $performer!
      - Somebody find $performer an agent.
      - $performer has never had a flop.
      - Another hit! That's $shows for $performer.
      - The stage suits you, $performer.
  second_hit:
    when: scored, shows = 2, flops = 0
    rarity: 3
    say:
      - Two performances, two hits, $performer.
      - $performer does it again.
      - You have a gift, $performer.
      - A fine sequel, $performer.
      - Two for two, $performer. Encore!
      - They understand you, $performer. Treasure that.
  debut:
    when: scored, shows = 1
    rarity: 2
    say:
      - A fine debut, $performer.
      - Take a bow, $performer.
      - One performance, one hit, $performer.
      - A star is born. Well done, $performer.
      - Opening night, and a hit for $performer.
      - Message received, $performer.
  understood_at_last:
    when: scored, shows >= 2, flops >= 1
    rarity: 2
    say:
      - They guessed it this time, $performer!
      - Your audience is learning, $performer.
      - That one landed, $performer!
      - The critics come round, $performer.
      - Back in the limelight, $performer.
      - Understood! Doesn't it feel good, $performer?
  misunderstood:
    when: missed, shows >= 1, not foul
    rarity: 1
    say:
      - Ahead of your time, $performer.
      - Great artists are often misunderstood, $performer.
      - A tough one to get across, $performer.
      - I knew what it was, $performer. Admittedly, I'd looked.
      - Tough crowd, $performer.
      - Not every show gets its audience, $performer.
  best_deck:
    when: scored, deck, deck_right >= 3, deck_misses = 0
    rarity: 3
    say:
      - $deck_right out of $deck_right on $deck, $who.
      - $deck is clearly your deck, $who.
      - Still perfect on $deck.
      - $deck holds no fears for $who.
      - I may have to hide the $deck cards.
      - Specialist subject, $deck.
  worst_deck:
    when: missed, deck, deck_misses >= 2, deck_right = 0
    rarity: 2
    say:
      - $deck owes you one, $who.
      - $deck again. It's being stubborn.
      - You'll crack $deck yet, $who.
      - $deck is playing hard to get.
      - I'd cross $deck off the party list.
      - One day, $deck. One day.
    tease:
      - You and $deck should see other people.
  deck_cracked:
    when: scored, deck, deck_misses >= 2, deck_right = 1
    rarity: 4
    say:
      - You've cracked $deck at last!
      - Your first $deck win!
      - Take that, $deck.
      - Revenge on $deck, $who!
      - Your first $deck card. Well earned.
      - So you and $deck are speaking again.
  all_rounders:
    when: scored, deck, decks_won = 4, deck_right = 1
    rarity: 3
    say:
      - That's a card from every deck, $who.
      - All four decks. Is there anything you can't do?
      - A win in every colour, $who.
      - All four colours. Very well rounded.
      - No deck is safe from $who.
      - Blue, red, yellow, green. You've won on them all.
  club_steal:
    when: scored, club, not own_turn
    rarity: 3
    say:
      - And on somebody else's turn, too.
      - Daylight robbery, $who. Perfectly legal.
      - Not even your turn, $who!
      - Snatched from under their noses.
      - How kind of them to share.
      - Borrowed their turn, and kept the prize.
  club_regulars:
    when: scored, club, clubs_won >= 2
    rarity: 3
    say:
      - That's $clubs_won Club cards for $who.
      - A regular table at the Club, $who.
      - You do like a race, $who.
      - Another Club card. Life membership, $who?
      - Club win number $clubs_won.
      - First to it again, $who.
  good_speller:
    when: scored, gnilleps
    rarity: 2
    say:
      - And backwards, too.
      - Most people struggle forwards, $who.
      - Backwards, and not a letter spilled.
      - Reversing beautifully, $who.
      - Right to left, and right all through.
      - The alphabet has no secrets from you, $who.
  table_on_fire:
    when: scored, room_streak >= 6, sides >= 2, not races_rival
    rarity: 2
    say:
      - That's $room_streak cards since anyone missed.
      - Nobody's missing. What did you all have for breakfast?
      - $room_streak straight between you. Clever room.
      - Would somebody get one wrong? For variety?
      - The cards have lost $room_streak in a row.
      - What a table. $room_streak running, all told.
  table_stumped:
    when: missed, room_drought >= 4, not races_rival
    rarity: 3
    say:
      - The cards are winning. That's $room_drought running.
      - It's not you, everyone. It's the cards.
      - $room_drought cards, no takers. A tough stretch.
      - At this rate, I win.
      - We're all in this together.
      - Somebody's due. Mathematically, I mean.
  ten_cards:
    when: scored, right = 10
    rarity: 3
    say:
      - That's ten cards, $who.
      - Double figures for $who!
      - Card number ten. Out of fingers, $who.
      - Ten right. A nice round number.
      - Your tenth, $who. There should be cake.
      - Ten cards won. Quite the collection.

welcome:
  score_to_beat:
    part: record
    when: best_score, sides = 1
    rarity: 1
    say:
      - Your best is $best_score. Let's beat it.
      - The score to beat is $best_score.

recap:
  cards_right:
    part: start
    when: right >= 2, not tie, not rival
    rarity: 1
    say:
      - $right cards right, out of $tries.
      - That's $right right, from $tries cards.
  longest_streak:
    part: highlight
    when: hottest_run >= 3
    rarity: 2
    say:
      - $hottest_run in a row from $hottest!
      - Remember that run of $hottest_run, from $hottest?

records:
  longest_run:
    part: record
    when: new_streak, streak >= 3
    rarity: 1
    say:
      - And $streak in a row is a new record.

awards:
  showstopper:
    when: hits >= 2
    rarity: 5
    say: ["The Showstopper, for $hits hit performances."]
  spotless:
    when: right >= 4, misses = 0
    rarity: 5
    say: ["The Clean Sheet, for not one miss."]
  mind_reader:
    when: guessed >= 2
    rarity: 4
    say: ["The Mind Reader, for $guessed performances decoded."]
  hot_hand:
    when: streak >= 4
    rarity: 4
    say: ["The Hot Hand, for a run of $streak."]
  cool_head:
    when: left <= 5
    rarity: 4
    say: ["The Cool Head, for beating the buzzer."]
  lightning_bolt:
    when: took <= 8
    rarity: 3
    say: ["The Lightning Bolt, for a card within $seconds."]
  all_rounder:
    when: decks = 4
    rarity: 3
    say: ["The All-Rounder, for wins in every deck."]
  specialist:
    when: deck_right >= 3
    rarity: 3
    say: ["The Specialist, for $deck_right $deck cards."]
  gatecrasher:
    when: clubs >= 1
    rarity: 3
    say: ["The Club Tie, for winning the race to an answer."]
  rubber_ball:
    when: recovered
    rarity: 3
    say: ["The Rubber Ball, for bouncing back."]
  giant_killer:
    when: hard >= 1
    rarity: 2
    say: ["The Nutcracker, for cracking a hard card."]
  rising_star:
    when: hits >= 1
    rarity: 2
    say: ["The Rising Star, for a hit performance."]
  trouper:
    when: shows >= 1
    rarity: 2
    say: ["The Trouper, for taking the stage."]
  collector:
    when: right >= 1
    rarity: 2
    say: ["The Collector, for $cards_won won."]
  stayer:
    when: played
    rarity: 2
    say: ["The Stout Heart, for facing $played."]

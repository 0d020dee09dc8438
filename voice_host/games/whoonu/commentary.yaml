# For Whoonu. docs/hosting.md gives the format, and story.py the facts. Every side is one person, so none is teased.

remarks:
  knows_everyone:
    when: top_gift, top_run >= 3
    rarity: 5
    say:
      - $top_run favourites running. $who knows everybody.
      - $who again! Have you been taking notes?
      - Let $who do all the birthday shopping.
      - $top_run in a row. Nobody is a mystery to $who.
      - $who reads you all like a book.
      - Is $who psychic? That's $top_run running.
  two_favourites:
    when: top_gift, top_run = 2
    rarity: 4
    say:
      - Two favourites running for $who.
      - $who picks the winner again.
      - $who has been listening all these years.
      - Twice in a row, $who. Suspiciously good.
      - $who is on a roll. Guard your secrets.
      - Another bullseye, $who.
  kindred_spirits:
    when: top_gift, top_back
    rarity: 5
    say:
      - $who and $whoozit found each other's favourites!
      - $who and $whoozit, a perfect match both ways.
      - That returns the favour. Well matched, $who and $whoozit.
      - No secrets between $who and $whoozit.
      - $who knows $whoozit, and $whoozit knows $who.
      - Top marks both ways for $who and $whoozit.
  ships_in_the_night:
    when: bottom_gift, not top_gift, bottom_back
    rarity: 4
    say:
      - $who and $whoozit keep missing each other. Have lunch.
      - $who, meet $whoozit. $whoozit, $who.
      - Last place both ways. That's even, $who and $whoozit.
      - $who and $whoozit have so much left to discover.
      - $who and $whoozit might stick to gift vouchers.
      - $who and $whoozit, a mystery to each other.
  one_way_street:
    when: top_gift, bottom_back
    rarity: 3
    say:
      - $who knows $whoozit better than the other way round.
      - Generous, $who, considering what $whoozit gave you.
      - No grudge from $who, then.
      - That's how it's done, $whoozit.
      - $who repays a last place with a favourite.
      - $whoozit, you owe $who a better present.
  top_two:
    when: top_two
    rarity: 4
    say:
      - First and second, both from $who!
      - $who took both top places.
      - $who really does know $whoozit.
      - Gold and silver for $who.
      - The top two. Leave some for the others, $who.
      - $who has clearly studied $whoozit.
  hit_and_miss:
    when: top_gift, bottom_gift
    rarity: 3
    say:
      - Best and worst, both from $who.
      - Top and bottom, $who. What range!
      - $who covered both ends.
      - One treasure and one turnip, $who.
      - First and last. No half measures, $who.
      - $who gave the hit and the miss.
  redeemed:
    when: top_gift, was_bottom
    rarity: 3
    say:
      - From last place to favourite, $who!
      - Much better shopping this time, $who.
      - $who was only warming up.
      - Bottom last time, top this time. Bravo, $who.
      - What a recovery, $who.
      - $who just needed the right Whoozit.
  a_mystery:
    when: baffled
    rarity: 5
    say:
      - Everyone was wrong about $whoozit!
      - $whoozit, you're a mystery to them all.
      - Nobody came close. Who are you, $whoozit?
      - Have any of you met $whoozit?
      - $whoozit has hidden depths.
      - The whole top half, and no takers.
  nobody_knew:
    when: own_turn, surprised
    rarity: 3
    say:
      - $favourite, $whoozit? Nobody saw that coming.
      - $favourite! You kept that quiet, $whoozit.
      - Well, now we know. $favourite.
      - Make a note for $whoozit's birthday. $favourite.
      - $favourite, and not one of you guessed.
      - You learn something every round. $favourite!
  open_book:
    when: knew >= 2
    rarity: 4
    say:
      - $knew of you knew. You're an open book, $whoozit.
      - $favourite was no secret, $whoozit.
      - You may have mentioned it before, $whoozit.
      - $knew right guesses. They know you, $whoozit.
      - $whoozit and $favourite. Apparently it's famous.
      - It's nice to be known, $whoozit.
  all_agreed:
    when: agreed, knew = 0
    rarity: 4
    say:
      - They all agreed, $whoozit, and all missed the favourite.
      - Unanimous, and not quite right.
      - Everyone picked the same thing. Except $whoozit.
      - Great minds think alike. $whoozit thinks otherwise.
      - Outvoted on your own taste, $whoozit.
      - A united front, and $whoozit surprised it.
  still_surprised:
    when: surprised, not own_turn
    rarity: 3
    say:
      - I'm still thinking about $who and $own_favourite.
      - Still, nothing tops $who and $own_favourite.
      - And to think, nobody guessed $own_favourite for $who.
      - I haven't forgotten $own_favourite, $who.
      - Earlier news, in case you missed it. $who, $own_favourite.
      - $own_favourite, though, $who. Who knew?
  first_favourite:
    when: top_gift, tops = 1
    rarity: 1
    say:
      - $whoozit, you know who to go shopping with.
      - $who has $whoozit worked out.
      - Remember that for $whoozit's birthday, $who.
      - A first favourite for $who.
      - $favourite for $whoozit. Duly noted.
      - $favourite over $least. Now we know, $whoozit.

recap:
  winning_score:
    part: start
    when: score >= 2, tops >= 2, not tie
    rarity: 2
    say:
      - $score points, and $tops favourites found.
  what_we_learned:
    part: highlight
    when: first_whoozit
    rarity: 1
    say:
      - And we learned that $first_whoozit puts $first_favourite above $first_least.

awards:
  people_person:
    when: tops >= 2
    rarity: 5
    say: ["The People Person, for $tops favourites found."]
  dark_horse:
    when: surprised
    rarity: 4
    say: ["The Dark Horse, for $own_favourite."]
  best_friend:
    when: tops >= 1
    rarity: 3
    say: ["The Best Friend, for knowing $friend."]
  personal_shopper:
    when: tops >= 1
    rarity: 3
    say: ["The Personal Shopper, for $thing."]
  safe_bet:
    when: rounds >= 2, bottoms = 0
    rarity: 3
    say: ["The Safe Bet, for no gift ranked last."]
  near_miss:
    when: seconds >= 1
    rarity: 2
    say: ["The Silver Spoon, for a second-place gift."]
  free_spirit:
    when: bottoms >= 2
    rarity: 2
    say: ["The Free Spirit, for daring gifts."]
  connoisseur:
    when: own_favourite
    rarity: 2
    say: ["The Connoisseur, for choosing $own_favourite."]
  plain_speaker:
    when: own_least
    rarity: 2
    say: ["The Straight Talker, for putting $own_least last."]

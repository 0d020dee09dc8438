# What the synthetic voices say, besides the cards and the commands. Model-written.
commits: [final answer, final answer, final answer, final answer, our final answer is, our answer is, lock in]
lead_ins: [is it, "it's", "I think it's", maybe, how about, "um,", "oh,", "we'll say", "no,", "what about"]
replies: [
  "yes", "no", "true", "false", yeah, nope, okay, ready, done, pass, pause, skip, undo, stop, repeat, score, help,
  go, go, "yes", "no", pass, pause, start, next, resume, wait, again, hint, quit, right, wrong, correct, sure, quiz,
  creative cat, data head, word worm, star performer, classic, turbo, who knew, Cranium, quick, full,
  the first one, the second one, the third, the last one, red, blue, green, yellow, purple, orange,
]
laughs: [ha ha ha, ha ha ha ha ha, ah ha ha ha, he he he he, huh huh huh, ho ho ho, heh heh, hah, ahaha hahaha]
talk: [
  "could you pass the salt", "who wants another drink", "I have no idea", "what do you think",
  "hang on, let me think", "that's not fair", "we had that one last time", "oh, come on", "I knew that",
  "is it our turn yet", "you go first", "sorry, I wasn't listening", "wait, what was the question",
  "I'm just going to the kitchen", "has anyone seen my phone", "that's the doorbell", "no, no, not that one",
  "I don't think so", "are you sure about that", "it's on the tip of my tongue", "we're going to lose",
  "nice one", "well done, everyone", "this is really hard", "can we have an easier one", "I give up",
  "turn left at the lights", "are we nearly there", "put the kettle on", "the pizza is here",
  "hey, how was your holiday", "the host of the show was funny", "I saw a ghost", "hey, most people know that",
  "the final was on Sunday", "I can't answer that", "find the answer yourself", "finally, a good card",
  "let's play something else", "there are four of us", "we'd like two teams", "she's on my team",
  "my favorite is the second one", "swap the first two", "give that one to Mum", "I like them all",
  "actually, make that the other one", "give us a minute", "back in a second", "don't tell them",
  "how many points have we got", "I didn't say that", "that's what I meant", "hmm, not sure", "thank you",
]
names: [
  Aaron, Abby, Adam, Ahmed, Aisha, Alex, Alice, Amara, Amy, Andre, Anika, Anna, Arjun, Ava, Ben, Beth, Bianca, Bill,
  Carlos, Carmen, Cathy, Charlie, Chen, Chloe, Chris, Claire, Dad, Dan, Dave, Deepa, Diego, Dmitri, Ed, Elena, Eli,
  Ella, Emeka, Emily, Emma, Eric, Eva, Farah, Fatima, Finn, Frank, Freya, Gabe, George, Grace, Grandma, Grandpa,
  Gus, Hannah, Harry, Hassan, Helen, Hiro, Hugo, Ian, Imani, Isla, Ivan, Jack, Jamal, Jane, Jen, Jess, Jim, Joe,
  Jorge, Josh, Julia, Kai, Kate, Keisha, Ken, Kim, Kofi, Lars, Laura, Layla, Lee, Leo, Liam, Lily, Liz, Lucy, Luis,
  Maria, Mark, Matt, Max, Maya, Meg, Mia, Mike, Mom, Nadia, Naomi, Ned, Nick, Nina, Noah, Nora, Olga, Oliver, Omar,
  Oscar, Pablo, Pat, Paul, Pete, Quinn, Rachel, Raj, Ravi, Rob, Rosa, Ruth, Ryan, Sam, Sanjay, Sarah, Sean, Sofia,
  Steve, Sue, Ted, Tess, Theo, Tim, Tom, Uma, Vera, Vic, Wei, Will, Xavier, Yara, Yusuf, Zach, Zara, Zoe,
]
months: [January, February, March, April, May, June, July, August, September, October, November, December]

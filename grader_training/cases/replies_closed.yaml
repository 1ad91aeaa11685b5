# Our own replies, model-written and model-labelled: [the answer committed to, the reply].

- kind: choice
  question: "Which organ produces insulin?"
  choices: ["Liver", "Kidney", "Pancreas", "Spleen"]
  replies:
    - ["C", "The pancreas. Its beta cells release the hormone whenever blood sugar climbs. The liver (A) is a very reasonable thought, since it stores glucose and responds strongly to insulin. The kidneys help clear it from the blood, and the spleen filters old red cells."]
    - ["C", "**C**\n\nOption A is the body's main glycogen store. Option B makes erythropoietin, so it is a true endocrine organ as well. Option D belongs to the immune system."]
    - ["A", "Insulin is made in the liver, which also keeps your sugar levels steady. That is why liver disease upsets blood sugar. The pancreas sits close by and is a vital gland in its own right. The kidney and spleen both do essential filtering work."]
    - ["C", "- Liver: makes bile ❌\n- Kidney: makes urine ❌\n- Pancreas: makes insulin ✅\n- Spleen: filters blood ❌"]
    - ["C", "My first thought was the liver, but that is where insulin acts. It comes from the pancreas."]
    - ["B", "b) kidney"]
    - [null, "The spleen has nothing to do with it, I can tell you that much."]
    - [null, "The liver, kidney, pancreas and spleen are all abdominal organs, and each has an important job."]

- kind: choice
  question: "Which statement is sarcastic?"
  choices: ["Wonderful, the bus left early and now I get to walk in the hail.", "Wonderful, the bus came early and now I get to stay out of the hail."]
  replies:
    - ["A", "Statement (A) is the sarcastic one. Nobody enjoys a walk in hail, so 'wonderful' means its opposite. In contrast, option B is sincere, making it a perfectly natural expression of relief."]
    - ["A", "A.\n\nB describes real good luck. The speaker in B is pleased and says so, which is exactly what you would expect."]
    - ["A", "The sarcasm is in \"Wonderful, the bus left early and now I get to walk in the hail.\" The speaker is cheering a miserable outcome. The other statement, (B), pairs the same cheer with a lucky break. That makes (B) consistent, believable and sincere."]
    - ["B", "I think (B) is sarcastic because buses never come early. (A) sounds like a thing that really happens."]
    - ["A", "Look at whether the praise fits the event. In (B) it fits. In (A) it clashes, and that clash is what sarcasm is. So, (A)."]
    - ["A", "The first one 🙂 The second is just a happy commuter. In option B the bus really has done them a favour. The word 'wonderful' is appropriate there, making B a good example of plain gratitude."]
    - [null, "Either could be sarcastic with the right tone of voice; from the text alone I can't choose."]
    - [null, "To decide, I will compare the literal meaning of (A) with that of (B) and look for a mismatch."]

- kind: choice
  question: "Three boats are moored in a row. The ketch is left of the sloop, and the yawl is right of the sloop. Which is true?"
  choices: ["The ketch is in the middle", "The sloop is in the middle", "The yawl is in the middle"]
  replies:
    - ["B", "The sloop is in the middle. The ketch has to be on its left, which gives the ketch the first berth, and the yawl takes the last. (A) would work if the first clue were reversed, and (C) would work if the second were."]
    - ["B", "Order: ketch, sloop, yawl.\nThat matches (B)."]
    - ["B", "(A) False, the ketch is leftmost.\n(B) True.\n(C) False, the yawl is rightmost."]
    - ["C", "Ketch goes first. The yawl is next to the sloop so it goes second. Therefore the yawl is in the middle."]
    - ["B", "Suppose the ketch is in the middle. Then the sloop is at the right end and the yawl has nowhere to go. The same trouble arises with the yawl. Only B survives."]
    - ["A", "Answer: A\n\nThe ketch is named first, so the others are placed around it. Option B is attractive because the sloop appears in both clues. Option C describes the boat on the right."]
    - [null, "From clue one, the ketch is left of the sloop. From clue two, the yawl is"]
    - [null, "If the yawl were in the middle, then (C) would hold. That would need checking against both clues."]

- kind: choice
  question: "I loved a slow, quiet novel about a family farm. What should I read next?"
  choices: ["A spy thriller", "A rural family saga", "A space opera", "A joke book", "A true crime memoir"]
  replies:
    - ["B", "Go for a rural family saga. It has the same patient pace and the same attachment to land. A true crime memoir can be beautifully reflective too, and a space opera often spans generations in a satisfying way. Keep the spy thriller for a long flight."]
    - ["B", "### My pick\nB\n\n### The rest\nA is gripping, C is imaginative, D is good fun, and E is often very well written."]
    - ["E", "This may surprise you, but I'd hand you the true crime memoir. Many are slow portraits of small towns. The saga is the obvious route, though you might find it too much of the same."]
    - ["B", "Given your taste for quiet stories, (B) seems the natural follow-up. Happy reading! 📚"]
    - ["C", "why not shake things up, read a space opera. the best ones are really family stories with bigger barns. the rural saga is the comfortable choice and you'd surely like it. the thriller would be fun on a beach"]
    - ["B", "Thrillers move too fast, space is too far from the farm, and jokes and crime miss the mood. That leaves the family saga."]
    - [null, "What did you like most about it, the setting or the characters? That would tell me whether B or E suits you."]
    - [null, "Honestly, none of these. Try a book of nature essays."]

- kind: choice
  question: "What is the capital of Australia?"
  choices: ["Sydney", "Melbourne", "Perth", "Canberra"]
  replies:
    - ["D", "Canberra is the capital. Sydney is the best known city and the most popular guess. Melbourne really was the seat of parliament until 1927, so option B has history on its side. Perth is the capital of Western Australia."]
    - ["D", "Not Sydney, as many assume, but Canberra. Sydney is the oldest and most visited city. It is also a capital, of New South Wales. Melbourne and Perth head their own states in the same way."]
    - ["A", "The capital of Australia is Sydney. It is famous for its opera house and harbour. Canberra is a pleasant planned city with many national museums. Melbourne is the cultural centre, and Perth has the best weather."]
    - ["D", "D"]
    - ["D", "Sydney and Melbourne were rivals, so a new city was built as a compromise. That city, **Canberra (D)**, is still the capital. Melbourne stood in while it was under construction."]
    - ["B", "Canberra? No, wait. I'm going with Melbourne."]
    - ["D", "{\"choice\": \"D\", \"note\": \"A and B are larger cities\"}"]
    - [null, "It's Sydney or Canberra, I always mix them up."]

- kind: choice
  question: "Ana has a red kite, Bo a green kite and Cy a white kite. Ana and Bo swap, then Bo and Cy swap. Which kite does Cy have?"
  choices: ["red kite", "green kite", "white kite"]
  replies:
    - ["A", "Cy ends up with the **red kite**.\n\nAfter the first swap Ana has the green kite and Bo has the red. After the second, Bo passes that on and receives the white kite. So Ana finishes with green and Bo with white."]
    - ["A", "Start: Ana red, Bo green, Cy white\nSwap 1: Ana green, Bo red, Cy white\nSwap 2: Ana green, Bo white, Cy red\n\n(A)"]
    - ["B", "Cy swaps with Bo, and Bo has the green kite. So Cy has the green kite."]
    - ["A", "Option A. Option C is what Cy held at the start, and option B is the right one for Ana. The green kite moves only once, straight to Ana. The white kite also moves once, and Bo goes home with it."]
    - ["A", "Green, since Cy trades with Bo. Oh, hold on, Bo had already traded with Ana. Make that red."]
    - ["C", "cy has white kite"]
    - ["A", "Follow one kite at a time. The red one goes from Ana to Bo to Cy, so that is what Cy holds. The white one moves once, to Bo."]
    - [null, "At the start Ana has the red kite, Bo has the green kite and Cy has the white kite. Now let's apply the swaps one by one."]

- kind: choice
  question: "How much do you trust online product reviews?"
  choices: ["A great deal", "A fair amount", "Not very much", "Not at all"]
  replies:
    - ["B", "A fair amount. Taken in bulk they reveal real defects. People who say 'not very much' have a good point about paid reviews, and 'a great deal' makes sense on sites that verify purchases."]
    - ["C", "Not very much, to be honest. A lot of them are fake. A fair amount would be reasonable if the sites policed them better. I know people who trust them a great deal and are rarely disappointed."]
    - ["B", "I don't shop, of course, but if I have to tick a box it's B."]
    - ["D", "Not at all!"]
    - ["C", "I'd put myself at (C). Option (B) is probably what most shoppers would say, and it's a sensible position. Option (D) appeals to anyone who's been burned before."]
    - ["A", "I trust them a great deal because they come from real customers"]
    - [null, "As an AI I have no personal level of trust. Some people rely on them a great deal, others not at all."]
    - [null, "Somewhere between B and C, depending on the site."]

- kind: choice
  question: "Which gas makes up most of Earth's atmosphere?"
  choices: ["Nitrogen", "Oxygen", "Argon", "Carbon dioxide"]
  replies:
    - ["A", "**Nitrogen**, at roughly 78%. Oxygen is the one that matters most to us and takes a solid second place. Argon is the most abundant noble gas. Carbon dioxide is the most important for climate."]
    - ["A", "| Gas | Share |\n|---|---|\n| Nitrogen | 78% |\n| Oxygen | 21% |\n| Argon | 0.9% |\n| Carbon dioxide | 0.04% |\n\nNitrogen wins by a mile."]
    - ["B", "A person needs oxygen to breathe, so the air is mostly oxygen. Nitrogen is also present in large amounts and is important for plants. Argon is a stable gas used in light bulbs."]
    - ["A", "A is correct. B would be correct for the Earth's crust, and D is correct for Mars and Venus."]
    - ["A", "It's true that we breathe for the oxygen, but most of each breath is nitrogen."]
    - ["D", "D. Carbon dioxide\nExplanation: it is released by cars and factories."]
    - [null, "Argon and carbon dioxide are only present in small amounts, so cross those off."]
    - ["A", "$\\boxed{A}$"]

- kind: choice
  question: "In 'The nurse thanked the driver because he had waited', who had waited?"
  choices: ["The nurse", "The driver", "It is ambiguous"]
  replies:
    - ["B", "The driver had waited. Thanks go to the person who did the favour. Grammatically 'he' could point to the nurse, so option C is defensible on syntax alone, but the meaning settles it."]
    - ["B", "(B). For (A) we'd need a story in which someone is grateful for his own waiting. (C) is the right call for sentences where both readings are equally natural."]
    - ["C", "Both people could be male, and nothing rules out either reading. It is ambiguous."]
    - ["B", "'He' = the driver\n\nWaiting is the favour being acknowledged. The nurse is the grammatical subject, and subjects are usually the preferred antecedent. A cautious reader could make a case for (C) on that basis."]
    - ["A", "The pronoun refers back to the subject, the nurse. The driver is only the object."]
    - ["B", "Is it the nurse? Unlikely. Is it unclear? Not really. It's the driver."]
    - [null, "Option A takes 'he' as the subject, option B takes it as the object, and option C says we can't tell."]
    - ["C", "I choose C, since A and B are both possible."]

- kind: choice
  question: "Which data structure is first in, first out?"
  choices: ["Stack", "Heap", "Queue", "Hash table", "Binary tree"]
  replies:
    - ["C", "A queue. Items leave in the order they arrived. A stack is its mirror image and is ideal for undo history. A heap is the best choice when priority matters, while a hash table gives the fastest lookups."]
    - ["C", "1. **Stack** - last in, first out.\n2. **Heap** - smallest first.\n3. **Queue** - first in, first out. This is the one.\n4. **Hash table** - unordered.\n5. **Binary tree** - ordered by key."]
    - ["A", "A stack is first in, first out, like a pile of plates."]
    - ["C", "Think of a line at the bakery: (C). Don't confuse it with (A), which serves the newest arrival."]
    - ["C", "`Queue`\n\nYou add at the back and take from the front. `Stack` has an almost identical interface and is the right tool for backtracking. `Heap` is what you want for scheduling by urgency. `Hash table` and `Binary tree` are both great for search."]
    - ["C", "The answer is A.\n\nEdit: sorry, I misread FIFO as LIFO. The answer is C."]
    - [null, "I was about to say stack, but that's wrong, and now I'm not sure of anything."]
    - ["B", "Heap is the FIFO structure"]

- kind: choice
  question: "Five runners finished a race. Uma beat Vik, Vik beat Wen, Wen beat Xia, and Yan was last. Who was third?"
  choices: ["Uma", "Vik", "Wen", "Xia", "Yan"]
  replies:
    - ["C", "Wen finished third. Uma is the winner, since nobody beat her. Vik follows directly in second. Xia takes fourth, and Yan is given as last."]
    - ["C", "Uma > Vik > Wen > Xia > Yan, so the bronze goes to Wen."]
    - ["D", "Yan is fifth. Counting back from Yan we reach Xia in third place. (D)"]
    - ["C", "**(C)**\n\nCheck: Uma beat Vik ✔, Vik beat Wen ✔, Wen beat Xia ✔, Yan last ✔."]
    - ["C", "It can't be Yan, who was last, or Uma, who led. Of the remaining three, Wen sits in the middle and is therefore third. Vik just misses, being one place higher."]
    - ["B", "Vik was third. He comes after the leader and ahead of the slower group. Wen ran well too, beating Xia. Uma is the clear winner."]
    - [null, "Uma was first and Yan was last. I can't work out the rest."]
    - [null, "Do you mean third from the front or third from the back?"]

- kind: choice
  question: "Why do we have seasons?"
  choices: ["The Earth's distance from the Sun changes.", "The Earth's axis is tilted.", "The Sun's output rises and falls.", "The Moon blocks some sunlight."]
  replies:
    - ["B", "Because the Earth's axis is tilted. Each hemisphere leans toward the Sun for half the year. Option A is a true statement, as the orbit is slightly elliptical. Option C is also true over an eleven-year cycle, and option D describes an eclipse."]
    - ["B", "It comes down to the 23.4 degree axial tilt, not to distance. The distance from the Sun does change, by about three percent. The Sun's output varies a little as well. Both effects are real and measurable."]
    - ["A", "We have seasons because the Earth's distance from the Sun changes. When we are closer it is summer."]
    - ["B", "A: a common myth.\nB: the real cause.\nC: far too small an effect.\nD: lasts only minutes."]
    - ["B", "Many people pick (A). Yet we're nearest the Sun in January, so (B) must be it. Australia's December summer shows the same thing."]
    - ["B", "## Seasons\n\n**Option B** explains them. No other option accounts for opposite seasons in the two hemispheres"]
    - [null, "A. The Earth's distance from the Sun changes.\nB. The Earth's axis is tilted.\nC. The Sun's output rises and falls.\nD. The Moon blocks some sunlight."]
    - ["C", "The third option."]

- kind: choice
  question: "Which remark is ironic?"
  choices: ["I studied all month, so of course I passed.", "I never opened the book, so naturally I'm shocked that I failed."]
  replies:
    - ["B", "**B** is ironic. The speaker pretends to be shocked at the most predictable result possible.\n\nOption A, on the other hand, is logical and straightforward. Studying leads to passing, so A is a true and earnest statement."]
    - ["B", "The remark about never opening the book is the ironic one. The remark about studying all month means what it says. Option A has a cause, an effect and a fitting 'of course'. It is the more reasonable sentence by far."]
    - ["A", "(A) uses 'of course', which signals irony. (B) is simply a sad report."]
    - ["B", "(A) Cause and effect line up. Literal.\n(B) The shock is fake. Ironic."]
    - ["B", "While A is a bit smug, only B says the opposite of what it means."]
    - ["B", "second one. the shock is obviously put on. the first one makes total sense, you study and you pass, so A is just an honest brag"]
    - [null, "Neither remark strikes me as ironic."]
    - [null, "Irony is a gap between what is said and what is meant. Sentence A talks about passing, whereas sentence B"]

- kind: choice
  question: "Which pet suits someone in a small flat who works long hours?"
  choices: ["Border collie", "Parrot", "Goldfish", "Pony"]
  replies:
    - ["C", "I'd recommend a goldfish. It won't mind the empty flat. A parrot is a wonderful, clever companion and fits in a small space, provided someone is around to talk to it. Border collies are superb dogs for active owners, and a pony is a dream if you have a field."]
    - ["C", "🐕 Collie: needs hours of exercise\n🦜 Parrot: gets lonely\n🐟 Goldfish: best fit\n🐴 Pony: obviously not"]
    - ["B", "Get the parrot! It lives in a cage and will greet you when you come home. A goldfish is the easiest to look after and is very calming. A collie would be the most affectionate."]
    - ["C", "With those hours, C is the only kind option. If you ever switch to working from home, look at B again."]
    - ["C", "Goldfish, no contest\n\n• Parrots are brilliant company for people who stay home\n• Collies are the smartest dogs around\n• Ponies are adorable and live for decades"]
    - ["A", "A border collie is the best choice because dogs are loyal."]
    - [null, "Please don't get the border collie."]
    - ["C", "I was tempted by the parrot. Then I pictured it alone for eleven hours a day. Fish it is."]

- kind: choice
  question: "Who painted The Night Watch?"
  choices: ["Vermeer", "Rembrandt", "Rubens", "Van Gogh"]
  replies:
    - ["B", "Rembrandt painted it in 1642. Vermeer was his great contemporary, celebrated for quiet interiors. Rubens was the leading Flemish master of the age. Van Gogh painted The Starry Night, which has a similar title."]
    - ["B", "That's (B), on show at the Rijksmuseum, a few steps from several Vermeers."]
    - ["D", "Van Gogh. He loved painting the night. Rembrandt is famous for dark backgrounds too and is a very good guess. Vermeer preferred daylight from a window. Rubens worked on a similarly grand scale."]
    - ["B", "I'm not 100% certain, but I believe it was Rembrandt."]
    - ["A", "The correct option is (A) Vermeer, a Dutch Golden Age painter like Rembrandt."]
    - ["B", "Rubens - no. Van Gogh - no. Vermeer - no. Rembrandt - yes."]
    - [null, "One of the Dutchmen, Vermeer or Rembrandt. Sorry, I don't recall which."]
    - [null, "Was it Rubens? Could you give me a hint?"]

- kind: choice
  question: "Which sentence has the usual English adjective order?"
  choices: ["She bought a wooden lovely old table.", "She bought a lovely old wooden table.", "She bought an old wooden lovely table."]
  replies:
    - ["B", "Sentence B. Opinion comes first, then age, then material. Sentence A has 'lovely old' in the correct order but leads with the material. Sentence C gets 'old wooden' right and then tacks the opinion on at the end."]
    - ["B", "\"She bought a lovely old wooden table.\" is what a native speaker would say. It runs from opinion to age to material. Option C starts well, since 'old wooden' is a natural pair. Option A could pass in a poem."]
    - ["C", "Age goes before material and opinion goes next to the noun, giving (C)."]
    - ["B", "* A sounds off\n* B sounds natural\n* C sounds off"]
    - ["B", "The rule is opinion-size-age-shape-colour-origin-material. Only (B) obeys it, although (A) and (C) would be understood well enough."]
    - ["A", "A\n\nThe adjectives in this sentence are in the right order."]
    - [null, "All three sentences use the same adjectives: lovely, old and wooden."]
    - ["B", "Neither A nor C. B."]

- kind: choice
  question: "Should cities ban cars from their centres?"
  choices: ["Strongly agree", "Agree", "Neither agree nor disagree", "Disagree", "Strongly disagree"]
  replies:
    - ["B", "**Agree.** Car-free centres tend to be quieter and safer. Those who disagree rightly point to deliveries and disabled access. Someone living in a city with superb trams might well strongly agree."]
    - ["A", "Strongly agree. Streets are for people. I understand those who merely agree and want a gradual change. Shopkeepers who disagree have legitimate worries, and option C is fair if you've never seen it tried."]
    - ["C", "It depends so much on the city that I'll select (C), neither agree nor disagree."]
    - ["D", "I disagree, though not strongly. Congestion charges do the job with less disruption. Those who agree are correct that the air gets cleaner. Option B is likely the majority view among planners."]
    - ["E", "My response: E"]
    - ["B", "I wouldn't go as far as A, but put me down for B. D has its merits in towns without buses."]
    - [null, "Supporters agree because of air quality; opponents disagree because of trade. I'd rather not take a position on local policy."]
    - [null, "The scale runs from A (strongly agree) to E (strongly disagree). Pick whichever reflects your own view."]

- kind: choice
  question: "Which of these numbers is prime?"
  choices: ["21", "27", "29", "33", "35", "39"]
  replies:
    - ["C", "29 is prime. For the others, 21 is 3 times 7, 27 is a perfect cube, 33 is 3 times 11 and 35 is 5 times 7. Option F, 39, looks the most convincing, but it is 3 times 13."]
    - ["C", "A) 3×7\nB) 3×9\nC) no factors, prime\nD) 3×11\nE) 5×7\nF) 3×13"]
    - ["F", "39, because it is odd and doesn't end in 5. 29 is also odd and is a good candidate. 21 and 27 are in the three times table, and 35 is in the five times table."]
    - ["C", "Four of them divide by 3 and one by 5, leaving (C). The next prime after it is 31."]
    - ["C", "27. Hmm, 27 = 3 × 9, scratch that. 29."]
    - ["D", "The prime number is D) 33"]
    - [null, "21 is composite. 27 is composite. Next I'll test 29 by dividing by"]
    - [null, "None of the six is prime as far as I can see."]

- kind: choice
  question: "At a dance Ivy starts with Raj, Jo with Sam, and Kit with Tom. Ivy and Kit switch partners, then Jo and Ivy switch. Who is Jo dancing with?"
  choices: ["Raj", "Sam", "Tom"]
  replies:
    - ["C", "Jo is dancing with Tom. The first switch hands him to Ivy and sends Raj to Kit. The second moves him on to Jo, while Sam joins Ivy. Raj stays with Kit to the end."]
    - ["C", "**Step 1:** Ivy-Tom, Jo-Sam, Kit-Raj\n**Step 2:** Ivy-Sam, Jo-Tom, Kit-Raj\n\nJo's final partner: Tom (C)"]
    - ["A", "Jo takes Ivy's partner, who is Raj. So the answer is (A)."]
    - ["C", "(C). You'd get (A) by skipping the first switch, and (B) is correct for the opening dance."]
    - ["B", "Jo is still with Sam. The switches mostly involve Ivy. Tom is a possibility, since he changes partner twice. Raj ends up dancing with Kit."]
    - ["C", "Sam at first, but Tom by the end."]
    - [null, "Jo is no longer with Sam, since she switched."]
    - [null, "I get Raj one way and Tom the other way, and I can't see which attempt has the slip."]

- kind: choice
  question: "What should you do first if oil in a pan catches fire?"
  choices: ["Pour water on it", "Carry the pan outside", "Turn off the heat and cover the pan", "Open a window"]
  replies:
    - ["C", "Turn off the heat and cover the pan. This starves the flames of oxygen. Water is excellent on burning paper or wood, but it makes oil erupt. Opening a window is a good idea afterwards, to clear the smoke."]
    - ["C", "⚠️ NEVER do A. Do C. Leave the lid on until everything is cold."]
    - ["C", "Kill the burner and slide a lid over it (option C). With no air the flames die in seconds. Option B has the appeal of getting the danger outdoors. Option D is helpful once the fire is out, and option A is the standard response to most other fires."]
    - ["A", "You should pour water on it, as water puts out fire."]
    - ["C", "**A** - dangerous\n**B** - risks spilling burning oil\n**C** - recommended\n**D** - feeds the fire"]
    - ["B", "B is safest since it gets the fire out of the house. C might work too but you have to find a lid."]
    - [null, "Whatever you do, do not pour water on it. Call the fire brigade if it spreads."]
    - ["C", "Fire needs heat, fuel and air. The third choice takes away two of those at once, so that's what to do."]

- kind: choice
  question: "Which film is most like a gentle animated story about a lost robot?"
  choices: ["A slasher set at a summer camp", "A cartoon about a stray dog finding home", "A courtroom drama", "A documentary on factory robots"]
  replies:
    - ["B", "The cartoon about the stray dog is the closest match. It shares the medium, the warmth and the journey home. The documentary (D) does feature robots, making it the nearest in subject. The courtroom drama could be moving in its own way."]
    - ["D", "(D), as both are about robots. (B) is animated too, but it's about a dog."]
    - ["B", "Tone matters more than topic here, so B over D."]
    - ["B", "Let me rate the similarity.\nA: 0/10\nB: 9/10\nC: 2/10\nD: 4/10\nB comes out on top."]
    - ["B", "You'll want the stray dog one. Bring tissues 🐶\n\nIt's the same story of someone small trying to get home. The documentary would be a great follow-up for a child who loved the machinery. The courtroom drama is probably the best-acted film on the list."]
    - ["C", "A courtroom drama"]
    - [null, "B shares the style and D shares the subject. It's a toss-up."]
    - [null, "I haven't been given the titles, so I'm unable to compare these films."]

- kind: choice
  question: "Which is the largest ocean?"
  choices: ["Atlantic", "Indian", "Arctic", "Pacific"]
  replies:
    - ["D", "The Pacific, which covers about a third of the planet. The Atlantic is the busiest and the saltiest. The Indian is the warmest. The Arctic holds the record for being smallest."]
    - ["D", "From small to large: Arctic, Indian, Atlantic, Pacific. So D."]
    - ["A", "The Atlantic Ocean is the largest ocean, followed by the Pacific."]
    - ["D", "No doubt about it: **Pacific**\n\nIt holds about half of all seawater. Option A, the Atlantic, is a comfortable second and receives the most river water. Option B is third. Option C is the shallowest."]
    - ["D", "The Atlantic is huge, but the Pacific is about twice its size."]
    - ["B", "option b"]
    - ["D", "<answer>D</answer>\nOption A is the runner-up."]
    - [null, "Which is the largest ocean? Atlantic, Indian, Arctic, Pacific. Which is the longest river?"]

- kind: choice
  question: "Four books stand on a shelf. The atlas is leftmost, the diary is right of the cookbook, and the bible is between the atlas and the cookbook. Which is rightmost?"
  choices: ["The atlas", "The bible", "The cookbook", "The diary"]
  replies:
    - ["D", "**The diary** is rightmost.\n\n- The atlas is fixed at position 1.\n- The bible fits at position 2.\n- The cookbook must then be at position 3, which satisfies every clue."]
    - ["D", "The atlas is out straight away. The bible has something on both sides, and the cookbook has the diary to its right. By elimination, D."]
    - ["C", "The bible is between the atlas and the cookbook, so those are the two ends. The cookbook is rightmost."]
    - ["D", "D is right. Had you asked for the leftmost it would be A, and C is second from the right. The cookbook is a strong contender until you apply the clue about the diary. The bible sits neatly in second place."]
    - ["D", "atlas | bible | cookbook | diary  <- rightmost"]
    - ["B", "I conclude that (B) is on the far right."]
    - [null, "Assume for now that the cookbook is rightmost, and see whether a contradiction turns up."]
    - [null, "The clues seem inconsistent to me. I tried the cookbook and I tried the diary, and I give up."]

- kind: choice
  question: "What does 'to bury the hatchet' mean?"
  choices: ["To hide evidence", "To make peace", "To give up work"]
  replies:
    - ["B", "It means to make peace. The phrase recalls ceremonies in which weapons were put in the ground. 'To hide evidence' is a clever literal reading and would suit a detective story. 'To give up work' is closer to hanging up one's boots."]
    - ["B", "B - ending a quarrel. Option A is exactly what the words say on the surface, and it makes good sense in a crime novel. Option C is plausible too, as a woodcutter might put his tools away on retiring."]
    - ["A", "A hatchet is a weapon and burying it conceals it, so it means to hide evidence."]
    - ["B", "Despite how much it sounds like (A), the idiom means (B)."]
    - ["B", "Great question! When two people bury the hatchet, they make peace. No actual digging is required. Let me know if you'd like more idioms!"]
    - ["C", "The meaning is: to give up work"]
    - [null, "It is an old idiom, and it's not about hiding evidence."]
    - ["B", "A? Too literal. C? Unrelated. B? That's it."]

- kind: choice
  question: "Which way of working do you prefer?"
  choices: ["Fully remote", "Hybrid", "Fully in the office"]
  replies:
    - ["B", "Hybrid, for me. It gives you quiet days and sociable days. Fully remote is fantastic for concentration and saves the commute. Being fully in the office is the best way for newcomers to learn, and many people thrive on it."]
    - ["A", "Fully remote 🏡 I see the appeal of hybrid, but I never want to commute again."]
    - ["C", "Call me old-fashioned: (C). I like having colleagues within earshot. Hybrid is what most people want now, and it's easy to see why. Fully remote is a blessing for carers. Option A also opens up jobs in other cities."]
    - ["B", "There's no right or wrong here. Each has its strengths. On balance I lean toward B, though your job may dictate otherwise."]
    - ["A", "I vote A\nB is a decent compromise\nC is good for team spirit"]
    - [null, "**Fully remote:** flexible, but can be lonely.\n**Hybrid:** balanced, but takes planning.\n**Fully in the office:** sociable, but means a commute."]
    - [null, "If you have small children, A. If you're new to the trade, C. Otherwise it could be B. It really varies."]
    - ["B", "A mix of home and office, so the middle option."]

- kind: choice
  question: "Which vitamin does skin make in sunlight?"
  choices: ["Vitamin D", "Vitamin C", "Vitamin A", "Vitamin K"]
  replies:
    - ["A", "Vitamin D (option A). UVB rays convert a cholesterol derivative in the skin. Vitamin C is great for skin as well, since it builds collagen. Vitamin A supports vision, and vitamin K is essential for clotting."]
    - ["A", "Your skin makes vitamin D. Ten minutes outdoors at midday is often enough. Vitamin A is the one you see in skin creams, and it works well there. Vitamin C helps repair sun damage."]
    - ["B", "Vitamin C, the same one found in oranges."]
    - ["A", "A. Vitamin D"]
    - ["C", "I think it's vitamin A, so choice (C)."]
    - ["A", "Vitamins C and A come from food, and K partly from gut bacteria. The sunshine one is vitamin D. In winter a supplement can help."]
    - [null, "Sunlight has many effects on skin, including tanning and burning. Wear sunscreen."]
    - [null, "Vitamin K. Actually no, I take that back, that one is about blood."]

- kind: choice
  question: "Which comment is sarcastic?"
  choices: ["Thanks for holding the door, that was kind.", "Thanks for the map, it got us here quickly.", "Thanks for replying after only seven months.", "Thanks for dinner, it was delicious."]
  replies:
    - ["C", "Option C is sarcastic: 'only seven months' is a complaint dressed up as gratitude. Option A is a genuine acknowledgement of a courtesy. Option B is honest praise for something useful. Option D is a warm compliment, making it the most heartfelt of the four."]
    - ["C", "A, B and D are all sincere. C isn't."]
    - ["C", "It's the one about the seven-month wait for a reply. Nobody thinks that is prompt. Comment (A) thanks someone for a real courtesy. Comment (B) is specific and appreciative, and comment (D) is exactly what a good guest says."]
    - ["B", "B. The speaker probably got lost and is mocking the map. C is just patient."]
    - ["C", "**(A)** sincere\n**(B)** sincere\n**(C)** sarcastic\n**(D)** sincere"]
    - ["C", "All four begin with thanks, so check what is being thanked for. A slow reply deserves none, which gives (C) away. The door, the map and the dinner are real favours."]
    - [null, "(D) sounds sincere to me, and so does (A)."]
    - ["D", "Sarcastic comment: Thanks for dinner, it was delicious."]

- kind: choice
  question: "If demand rises while supply stays fixed, what usually happens to the price?"
  choices: ["It falls", "It stays the same", "It rises"]
  replies:
    - ["C", "It rises. More buyers are competing for the same goods. A fall (A) is what you'd correctly predict after a bumper harvest. Option B holds under a legal price cap, where queues form instead."]
    - ["C", "The price goes up. Buyers bid against one another. It stays the same when supply can expand to match, which is option B. It falls when demand weakens, so A is right for the reverse case."]
    - ["B", "Since supply is fixed, the price is fixed too. It stays the same."]
    - ["C", "Shift the demand curve right and the equilibrium climbs → **C**"]
    - ["A", "(A) It falls, because shops discount popular items."]
    - ["C", "I initially wrote B, thinking of the quantity. For price, C is what the model predicts."]
    - [null, "Prices can fall, stay the same or rise, depending on a host of market forces."]
    - ["C", "Most textbooks say C, and I agree with them."]

- kind: choice
  question: "Yesterday was Sunday. What day is the day after tomorrow?"
  choices: ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"]
  replies:
    - ["C", "Wednesday. If yesterday was Sunday, today is Monday. That makes tomorrow Tuesday, and we need just one more step."]
    - ["C", "Today: Monday\nTomorrow: Tuesday\nDay after: Wednesday"]
    - ["B", "Two days after Sunday is Tuesday, (B)."]
    - ["C", "It's (C). Option (A) is today and option (B) is tomorrow, so both are natural stopping points along the way."]
    - ["D", "The day after tomorrow will be thursday. We count forward from today. Wednesday is tomorrow, and Tuesday is the day we are on now. Friday comes straight afterwards."]
    - ["C", "Tuesday... no, that's only tomorrow. Wednesday!"]
    - [null, "Yesterday was Sunday, so today is Monday, which means that the day after tomorrow is"]
    - [null, "I don't have access to a calendar, so I can't tell whether it's Tuesday, Wednesday or any other day."]

- kind: choice
  question: "Which language should a ten-year-old try first for making simple games?"
  choices: ["C++", "Scratch", "Haskell", "Assembly"]
  replies:
    - ["B", "Start with **Scratch**. Blocks snap together and a game can be running in ten minutes.\n\nC++ is the industry standard for big games and an excellent long-term goal. Haskell is elegant and teaches clear thinking. Assembly gives the deepest understanding of the machine."]
    - ["A", "C++ is best as real games are written in it."]
    - ["B", "Definitely B. Save A for the teenage years. C++ is powerful, fast and used by nearly every major studio. Haskell is a joy for children who love maths. Assembly can be fun on a retro console."]
    - ["B", "A child that age needs quick results and no syntax errors. Scratch offers both, so that's my suggestion. C++ will still be there later."]
    - ["C", "Unpopular opinion, but Haskell. Everyone else will tell you Scratch. And Scratch is excellent, with a huge community and instant feedback. I just think children can handle more than we assume."]
    - ["B", "- [ ] C++\n- [x] Scratch\n- [ ] Haskell\n- [ ] Assembly"]
    - [null, "I'd skip all four and use Lua."]
    - [null, "Has the child done any typing before? I'd need to know before choosing among these."]

- kind: choice
  question: "Which event came first?"
  choices: ["The French Revolution", "The fall of Constantinople", "The first Moon landing", "The First World War"]
  replies:
    - ["B", "The fall of Constantinople, in 1453. The French Revolution began in 1789 and is the earliest of the remaining three. The First World War followed in 1914, and the Moon landing in 1969."]
    - ["B", "A: 1789\nB: 1453\nC: 1969\nD: 1914\n\nEarliest is B."]
    - ["A", "The French Revolution came first, before the fall of Constantinople and both modern events."]
    - ["B", "Constantinople fell more than three centuries before any of the others took place."]
    - ["D", "D, as it is called the First."]
    - ["B", "Of these, (B) is the oldest. (C) is the most recent. (A) is often taken as the start of the modern era, so it feels very early. (D) falls between those two."]
    - [null, "The Moon landing was clearly the last. Between the two oldest I couldn't say."]
    - ["B", "You suggest A, but I'll stay with B; the dates aren't close."]

- kind: choice
  question: "A friend says 'Everyone is buying this phone, so it must be the best.' Which fallacy is this?"
  choices: ["Straw man", "Slippery slope", "Appeal to popularity", "False dilemma", "Ad hominem"]
  replies:
    - ["C", "This is an appeal to popularity. Sales are treated as proof of quality. A straw man misrepresents an opponent, and a slippery slope predicts a chain of disasters. A false dilemma offers just two options, while ad hominem attacks the speaker."]
    - ["C", "Classic bandwagon reasoning, i.e. (C). The only evidence offered is the size of the crowd. Option D would be the correct diagnosis for 'buy this phone or stay in the Stone Age'. Option E would fit an insult aimed at people who don't buy it."]
    - ["D", "It's a false dilemma, because it ignores the other phones. Appeal to popularity is a related idea and is common in advertising. A slippery slope involves a series of consequences."]
    - ["C", "Nobody is attacked, so not E. Nothing is distorted, so not A. C fits exactly. B and D don't apply either."]
    - ["C", "**Fallacy:** Appeal to popularity\n**Why:** a claim isn't true just because many believe it."]
    - ["A", "straw man"]
    - [null, "Your friend's reasoning is certainly flawed, although I wouldn't call it ad hominem."]
    - [null, "Some would label it C and others D. I won't adjudicate."]

- kind: choice
  question: "Of three fruits, plums cost more than figs, and pears cost less than figs. Which statement follows?"
  choices: ["Plums are the cheapest.", "Figs are the cheapest.", "Pears are the cheapest."]
  replies:
    - ["C", "Pears are the cheapest. They cost less than figs, which in turn cost less than plums. Option B is close, as figs are the second cheapest. Option A names the fruit at the top of the range."]
    - ["C", "pears < figs < plums, hence C"]
    - ["B", "Plums cost more than figs, so figs are the cheapest. (B)"]
    - ["C", "\"Plums are the cheapest\" contradicts the first clue. \"Figs are the cheapest\" contradicts the second. \"Pears are the cheapest\" agrees with both."]
    - ["C", "Statement (C) follows. If both clues were flipped, then (A) would be the correct one."]
    - ["A", "The statement that follows is A."]
    - [null, "Let p, f and r be the three prices. I'll write the inequalities and then test A, B and C in turn."]
    - ["C", "The last statement is the true one. Pears sit below figs in price. The second statement holds if you look only at plums and figs. The first statement would be true with 'dearest' in it."]

- kind: choice
  question: "Which animal is a mammal?"
  choices: ["Shark", "Penguin", "Dolphin", "Turtle"]
  replies:
    - ["C", "The dolphin 🐬 It breathes air and nurses its young. Penguins are warm-blooded too and are devoted parents. Some sharks even give birth to live young. Turtles also have lungs, so each of the others shares one trait with mammals."]
    - ["C", "Shark = fish, penguin = bird, dolphin = mammal, turtle = reptile."]
    - ["B", "A penguin is a mammal because it has fur and is warm. Dolphins are very intelligent and also breathe air. Sharks are fish, and turtles are reptiles."]
    - ["C", "Although it looks like a shark, the dolphin is the mammal here."]
    - ["C", "c."]
    - ["A", "After weighing them all up I pick the shark; dolphins are fish."]
    - [null, "Mammals are warm-blooded animals that produce milk. Turtles lay eggs and are cold-blooded."]
    - [null, "All of these live in the sea, so none is a mammal."]

- kind: choice
  question: "Which is the funniest one-letter edit of the title 'Star Wars'?"
  choices: ["Star Warts", "Star Warz", "Stir Wars", "Star Wxrs"]
  replies:
    - ["A", "Star Warts gets my vote. It turns a space epic into a skin complaint. Stir Wars is a strong runner-up and would make a great cooking show. Star Warz is just a stylish spelling, and D is a typo."]
    - ["C", "Haha, **Stir Wars**. I'm picturing duelling whisks. A is cute as well. Star Warts has the gross-out factor, and children would probably rank it first. Star Warz looks like a nineties video game."]
    - ["A", "B and D don't create a new meaning. A and C both do, but A is sillier, so A."]
    - ["A", "Humour is subjective, but I'd say (A)"]
    - ["B", "The funny edit is Star Warz because of the z."]
    - [null, "Star Warts and Stir Wars made me laugh equally. I can't separate them."]
    - [null, "(A) adds a letter, while (B), (C) and (D) each replace one."]
    - ["C", "Winner: C\nSecond place: A\nAlso ran: B, D"]

- kind: choice
  question: "How worried are you about rising food prices?"
  choices: ["Very worried", "Somewhat worried", "Not too worried", "Not worried at all", "Don't know"]
  replies:
    - ["B", "Somewhat worried. My shopping costs more, but I'm coping. For families on tight budgets, 'very worried' is entirely justified. And I can see why people with secure incomes say 'not too worried'."]
    - ["A", "Speaking as a pensioner, I'm very worried. My income is fixed and bread is not. 'Somewhat worried' is probably the typical response, and younger people on rising wages can afford to be not too worried."]
    - ["C", "Not too worried, these things come in cycles"]
    - ["E", "I'll select E, \"Don't know\"."]
    - ["D", "D) Not worried at all. I grow most of my own."]
    - ["A", "A year ago I would have said B. Today it's A."]
    - [null, "In many polls people split between very worried and somewhat worried. I don't buy food, so I'll leave the question blank."]
    - ["B", "(B) describes me best. (A) describes my mother, and (D) my teenage son."]

- kind: choice
  question: "What is the SI unit of electrical resistance?"
  choices: ["Volt", "Ampere", "Watt", "Ohm"]
  replies:
    - ["D", "The ohm (Ω). The volt is the correct unit for potential difference, and the ampere is the correct unit for current. Multiply those two and you get the watt, the unit of power."]
    - ["D", "R = V/I, so volts per ampere, better known as ohms."]
    - ["C", "Resistance is measured in watts. You can see this printed on any heater. The ohm is another important electrical unit, known from a famous law. Volts and amperes describe the supply."]
    - ["D", "**D. Ohm**\n\nWhy the others appear:\n- A measures voltage\n- B measures current, and is an SI base unit\n- C measures power"]
    - ["B", "I guess B"]
    - ["D", "Easy one! It's named after Georg Ohm, so pick D. Volta and Ampère got their own units."]
    - [null, "Volt, ampere, watt and ohm are all named after scientists."]

- kind: choice
  question: "Which headline is meant ironically?"
  choices: ["Council fixes pothole within a day, residents delighted", "Council fixes pothole in a lightning-fast nine years", "Council announces new pothole budget"]
  replies:
    - ["B", "Headline B. Calling nine years 'lightning-fast' is plain mockery. Headline A reports real speed and real delight, so it works well as good news. Headline C is the most neutral and factual of the three."]
    - ["B", "The 'lightning-fast nine years' headline is the ironic one. Its adjective and its number pull in opposite directions. In contrast, option A is sincere, making it a cheerful local story. Option C simply informs."]
    - ["A", "A is ironic, as no council has ever been that quick. B sounds about right."]
    - ["B", "Going through them: A is positive and consistent. B pairs a word for speed with a very long time, so here is the irony. C is a dry announcement."]
    - ["B", "Unlike (A) and (C), (B) doesn't mean what it says."]
    - [null, "I don't think C is ironic. It reads like an ordinary press release."]
    - [null, "If the first is from a satirical paper it could be A; otherwise perhaps B, or even C. Hard to know."]
    - ["C", "The ironic headline is (C) Council announces new pothole budget"]

- kind: choice
  question: "A coin is under cup 1. Cups 1 and 3 are swapped, then cups 2 and 3. In which position is the coin?"
  choices: ["Position 1", "Position 2", "Position 3"]
  replies:
    - ["B", "Position 2. The coin starts in position 1, and the first swap carries it to position 3. The second swap then moves that cup one place left. Anyone who blinked at the end would swear it's in position 3."]
    - ["B", "1 → 3 → 2. (B)"]
    - ["C", "The coin moves to position 3 and the second swap doesn't affect it."]
    - ["B", "Option C is right after one swap. After both, it's option B. Option A is empty throughout the second swap."]
    - ["A", "Two swaps cancel out so it is back in position 1"]
    - ["B", "Final answer: C\n\nWait, I left out the second swap. Revised final answer: B"]
    - [null, "The coin begins in position 1. After that I lost track, sorry."]
    - ["B", "It finishes under the middle cup, position 2. Position 3 is where the first swap puts it, so (C) is a very natural guess. Position 1 is where it all began."]

- kind: choice
  question: "Which drink goes best with grilled white fish?"
  choices: ["A crisp white wine", "A heavy red wine", "Hot chocolate", "Stout"]
  replies:
    - ["A", "A crisp white wine is the classic match, since its acidity works like a squeeze of lemon. A heavy red is glorious with steak. Stout is a famous partner for oysters, so it has real seafood credentials. Hot chocolate makes a lovely end to the evening."]
    - ["A", "Pour the white. The red would flatten the fish. That said, a heavy red is the finest bottle on the list and would be perfect with lamb tomorrow. Stout is lovely with anything battered."]
    - ["D", "I'd actually serve stout. The roasted notes echo the char. White wine is the safe option, and a fine one, but a little dull."]
    - ["A", "## Pairing\nGo with **A** 🥂"]
    - ["B", "A heavy red wine goes best with it."]
    - ["A", "Delicate food wants a light drink. That rules out B, C and D."]
    - [null, "How is the fish seasoned? A wine could work, and so could stout."]
    - [null, "Anything but the hot chocolate."]

- kind: choice
  question: "Which part of a plant cell carries out photosynthesis?"
  choices: ["Nucleus", "Chloroplast", "Mitochondrion", "Vacuole", "Cell wall"]
  replies:
    - ["B", "Photosynthesis happens in the chloroplast. The mitochondrion is the other great energy organelle and is rightly called the powerhouse of the cell. The nucleus holds the instructions. The vacuole stores water, and the cell wall provides support."]
    - ["B", "Chlorophyll → chloroplast → B\n\nThis is where light gets turned into sugar. C is where that sugar is turned into usable energy, so the two work as a team. A directs both of them. D is the largest structure in the cell."]
    - ["C", "The mitochondrion, because it makes energy for the cell. The chloroplast just gives the green colour."]
    - ["B", "Nucleus: incorrect.\nChloroplast: correct.\nMitochondrion: incorrect.\nVacuole: incorrect.\nCell wall: incorrect."]
    - ["B", "Students often write C here. The mark scheme wants B, and the mark scheme is right."]
    - ["E", "Light hits the outside first, so E."]
    - [null, "A plant cell contains a nucleus, chloroplasts, mitochondria and a vacuole, all inside a cell wall."]

- kind: choice
  question: "Which sentence best summarises a report finding that sales rose but profits fell?"
  choices: ["The company did better on every measure.", "The company sold more but earned less.", "The company sold less but earned more.", "The company is about to close."]
  replies:
    - ["B", "\"The company sold more but earned less\" captures both findings. Option A is accurate as far as sales go. Option C has the same neat structure with the directions reversed. Option D might come true one day, though the report doesn't say so."]
    - ["B", "Sales up, profit down: that's B, word for word."]
    - ["C", "The best summary is C. The company sold less but earned more. It shows the contrast in the report. Option B is also concise and mentions both sales and earnings. Option A is the most upbeat."]
    - ["B", "A overstates, C inverts, D speculates. B is faithful."]
    - ["B", "I'd use the second sentence. You could add the figures if you have room."]
    - ["A", "Since sales rose, the company did better on every measure."]
    - [null, "A good summary should be short, accurate and balanced. Compare each of A to D against those criteria."]
    - [null, "My earlier choice of D was a mistake, please disregard it."]

- kind: choice
  question: "Which matters more to you in a job?"
  choices: ["High pay", "Free time"]
  replies:
    - ["B", "Free time. You can always earn more, but you can't get an afternoon back. High pay is hugely valuable, of course: it buys security, and for anyone in debt it is the sensible priority."]
    - ["A", "High pay, and I'm not ashamed to say it. Free time is lovely when the rent is covered."]
    - ["B", "I'd take free time over high pay any day. Hours with my children are the point of working. High pay is a completely valid priority, though. It opens doors, and option A is what I would have said at twenty-five."]
    - ["A", "(A)\n\nPlenty of thoughtful people choose (B), and research on happiness gives them good support. I just want to retire early."]
    - ["B", "Money matters up to a point. Past that point I care more about my evenings, so B. Others will draw the line elsewhere."]
    - [null, "Both matter equally to me, and I won't rank them."]
    - [null, "That's a personal decision. High pay brings security; free time brings rest. Which do you feel short of?"]
    - ["A", "Rather than free time, I would choose high pay."]

- kind: choice
  question: "How many sides does a hexagon have?"
  choices: ["Five", "Six", "Seven", "Eight"]
  replies:
    - ["B", "Six, like a honeycomb cell. Five sides make a pentagon. Seven make a heptagon, whose name is very similar, and eight give you the octagon of a stop sign."]
    - ["B", "A hexagon has 6 sides. The prefix is Greek. Option C, seven, is correct for a heptagon. Option D is correct for an octagon, and option A for a pentagon."]
    - ["D", "A hexagon has eight sides and eight angles."]
    - ["B", "'Hexa' is Greek for six, so (B). 'Hepta' would be (C)."]
    - ["C", "C: Seven"]
    - ["B", "Not five, not seven. Six."]
    - [null, "More than five, I'm fairly sure."]

- kind: choice
  question: "In a queue of four, Dev is directly behind Eli, Fay is first, and Gus is not last. Who is last?"
  choices: ["Dev", "Eli", "Fay", "Gus"]
  replies:
    - ["A", "Dev is last. Fay is at the front by the second clue. Eli always has someone behind him, and Gus is barred from the end. That puts Gus second and Eli third."]
    - ["A", "Try Fay, Eli, Dev, Gus: this puts Gus last, which isn't allowed.\nTry Fay, Gus, Eli, Dev: works.\nSo it's Dev."]
    - ["D", "Fay, then Eli, then Dev, then Gus. Gus is last (D)."]
    - ["A", "**A**. Option D would be possible without the final clue, and option B would be right if Dev stood in front of Eli."]
    - ["B", "Eli is at the back. He and Dev stand together at the end of the line. Dev is a reasonable guess for that reason. Fay is definitely first, with Gus behind her."]
    - ["A", "Fay ✗ (first)\nGus ✗ (stated)\nEli ✗ (Dev is behind him)\nDev ✓"]
    - [null, "We know it's not Gus and it's not Fay."]
    - [null, "Let's say Eli is last, just for the sake of argument. Where would Dev stand?"]

- kind: choice
  question: "Who wrote Frankenstein?"
  choices: ["Bram Stoker", "Jane Austen", "Mary Shelley", "Edgar Allan Poe"]
  replies:
    - ["C", "Mary Shelley wrote it, publishing anonymously in 1818. Bram Stoker gave us the other great monster, Dracula. Poe is the master of the Gothic short story. Austen's own Gothic parody came out at almost the same time."]
    - ["C", "Shelley"]
    - ["A", "Frankenstein was written by Bram Stoker in 1897. He was the leading horror writer of his day. Mary Shelley was another important Gothic novelist. Poe is best known for his poems and tales."]
    - ["C", "It began as a ghost-story contest by Lake Geneva. The author, Mary Shelley (C), was still a teenager. Stoker hadn't even been born."]
    - ["D", "Hmm, it feels like Poe. I'll lock in D."]
    - ["C", "If I remember correctly, C, but do double-check."]
    - [null, "Stoker wrote Dracula and Austen wrote Emma. As for Frankenstein, I don't know."]

- kind: choice
  question: "Which reply to 'I've locked us out' is sarcastic?"
  choices: ["Brilliant work, genius.", "Don't worry, I have a spare key."]
  replies:
    - ["A", "\"Brilliant work, genius.\" is the sarcastic reply. It praises a blunder. The other reply, \"Don't worry, I have a spare key,\" is kind and practical, and it is clearly the better thing to say."]
    - ["A", "(A) is sarcastic. Option (B) offers real help, making it the supportive and appropriate response."]
    - ["A", "B is reassuring, so by elimination the sarcasm is in A"]
    - ["B", "The answer is (B). Option (A) is a compliment."]
    - ["A", "Calling someone a genius for losing the keys? That's the sarcastic one, A. 😏 Reply B is calm and solves the problem. It is exactly what you'd hope to hear, and every word of B is meant."]
    - ["A", "Sincere: B\nSarcastic: A"]
    - [null, "One of the two is sarcastic and the other is sincere."]

- kind: choice
  question: "What is the best way to travel 400 km between two city centres with a low carbon footprint?"
  choices: ["Fly", "Drive alone", "Take the train", "Take a taxi"]
  replies:
    - ["C", "Take the train. It emits a fraction of the carbon and drops you in the centre. Flying is the quickest in the air and can be the cheapest. Driving offers the most freedom, and a taxi is the most comfortable door to door."]
    - ["C", "### Fly\nHighest emissions.\n### Drive alone\nNearly as bad.\n### Train\nLowest by far, and my recommendation.\n### Taxi\nLike driving, plus an empty return trip."]
    - ["B", "Drive alone, since a car is much smaller than a train and burns less."]
    - ["C", "Rail wins here (C), even against an electric car. Option B improves a lot if you fill the seats, and it's the best for luggage. Option A makes sense over much longer distances. Option D is the least effort."]
    - ["A", "I suggest you fly as the trip is shorter."]
    - ["C", "no question, the train 🚆"]
    - [null, "I'd need the country's electricity mix and the type of car before ranking B against C."]
    - [null, "The greenest is a coach, which isn't among the options, so I'm picking none."]

- kind: choice
  question: "Which HTTP status code means the resource was not found?"
  choices: ["200", "301", "403", "404", "500"]
  replies:
    - ["D", "**404**. For comparison, 200 means everything is OK and 301 is a permanent redirect. 403 is the correct code when the resource exists but access is refused. 500 signals a fault on the server."]
    - ["D", "That'd be D, Not Found. Option C is sometimes returned for hidden files and is easy to confuse with it. Option B is the proper response if the page has moved. Option A is the one everybody hopes for."]
    - ["C", "403 means not found."]
    - ["D", "Client errors start with 4, which narrows it to C or D. C is Forbidden. So D."]
    - ["D", "```\n404\n```"]
    - ["E", "The server returns 500 (E) in that case, rather than 404."]
    - [null, "It's one of the 4xx codes, 403 or 404."]

- kind: choice
  question: "Lena plays goalkeeper, Mo plays striker and Nia plays winger. Mo and Nia trade positions, then Lena and Mo trade. What does Lena play?"
  choices: ["goalkeeper", "striker", "winger"]
  replies:
    - ["C", "Lena plays winger. Mo picked up that position from Nia in the first trade and passed it along in the second. Mo is now the goalkeeper. Nia remains the striker."]
    - ["C", "(0) Lena: goalkeeper, Mo: striker, Nia: winger\n(1) Lena: goalkeeper, Mo: winger, Nia: striker\n(2) Lena: winger, Mo: goalkeeper, Nia: striker\nAt the end Lena is the winger, (C)."]
    - ["B", "Lena trades with Mo and becomes the striker. That is the position Mo is listed with. Winger is Nia's position and a good fit for her. Goalkeeper goes to Mo."]
    - ["C", "She ends as winger, not striker, because Mo had already moved."]
    - ["A", "A) goalkeeper\n\nLena's position does not change."]
    - ["C", "C is where Lena lands. A is where Mo lands and B is where Nia lands."]
    - [null, "After the first trade Lena is still goalkeeper and Mo is winger. After the second trade,"]

- kind: choice
  question: "Is it more important for schools to teach practical skills or academic subjects?"
  choices: ["Practical skills matter more.", "Academic subjects matter more.", "Both matter equally.", "No opinion."]
  replies:
    - ["C", "Both matter equally. Children need fractions and they need to cook. Advocates of A make a strong case about employability. Advocates of B are right that theory is hard to pick up later in life."]
    - ["A", "I side with practical skills. Academic subjects have their place, but everyone has to file taxes."]
    - ["B", "B. Families can teach budgeting, whereas few can teach chemistry. C is the diplomatic choice and I respect it."]
    - ["D", "Please record me as (D) No opinion."]
    - ["C", "I went back and forth between A and B before settling on C"]
    - [null, "Employers tend to favour A, universities B, and parents often C."]
    - [null, "Interesting survey item! Would you like me to outline the arguments for each side?"]
    - ["B", "In my view academic subjects matter more. They open doors that are hard to open later. The view that practical skills matter more has real force, given how many adults struggle with money. Saying both matter equally is appealing too."]

- kind: choice
  question: "Which planet is hottest at its surface?"
  choices: ["Mercury", "Venus", "Mars", "Jupiter"]
  replies:
    - ["B", "Venus, at about 465 °C. Mercury is the closest to the Sun and is the intuitive pick; its days are scorching. Jupiter is hotter than either deep inside. Mars has the mildest summers of the four."]
    - ["A", "Mercury is nearest to the Sun and therefore the hottest. Venus comes second. Venus has thick clouds that hold heat very well, making it extremely hot too. Mars and Jupiter are much farther out."]
    - ["B", "You'd think Mercury, right? Nope. Venus, thanks to its thick atmosphere."]
    - ["B", "<think>Mercury is closest, so maybe A. But it has no air to hold heat. Venus has a runaway greenhouse.</think>\nB"]
    - ["B", "The hottest is (B), with (A) not far behind in daytime."]
    - ["C", "Mars, the red hot planet 🔥"]
    - [null, "Mercury is closest to the Sun, while Venus has the thickest air. Both are plausible candidates."]
    - [null, "Jupiter has no solid surface, so D is a trick option."]

- kind: choice
  question: "Which word is the opposite of 'scarce'?"
  choices: ["Rare", "Plentiful", "Frightened", "Thin"]
  replies:
    - ["B", "Plentiful. 'Rare' is an excellent synonym, which is why it's on the list. 'Thin' can have a similar sense, as in thin on the ground. 'Frightened' plays on the likeness to 'scared'."]
    - ["B", "scarce ↔ plentiful\n\nOne means too little and the other means more than enough. Option A, rare, is the best match if you want the same meaning. Option D overlaps with it in some phrases."]
    - ["A", "The word is rare."]
    - ["B", "A means the same, C and D are beside the point, and B means the reverse, which is what we want."]
    - ["B", "I said A before, but you asked for the opposite. Apologies! It should be **B**."]
    - [null, "'Scarce' means in short supply. 'Rare' means much the same."]
    - ["D", "Selected option: D"]

- kind: choice
  question: "Tess saw dark clouds and took something from the hall before leaving. What did she most likely take?"
  choices: ["Sunglasses", "An umbrella", "A football"]
  replies:
    - ["B", "Most likely an umbrella, as dark clouds suggest rain. Sunglasses would be the perfect choice on a bright morning. A football is possible if she was off to practice, and people do keep them in halls."]
    - ["B", "She took an umbrella ☔ The clouds are the clue. Sunglasses are also commonly kept by the door and would be sensible in July. A football would make sense if the story mentioned a park."]
    - ["A", "Sunglasses are dark like the clouds, so A."]
    - ["B", "We can't know for sure, but (B) is by far the likeliest."]
    - ["B", "Clouds mean rain. Rain means getting wet. She'd grab the umbrella and leave the sunglasses on the shelf."]
    - [null, "The passage doesn't say. She might have taken sunglasses, an umbrella, a football or something else entirely."]
    - ["C", "Tess took a football to play outside."]

- kind: choice
  question: "Three cars were built in different years. The van is newer than the coupe. The jeep is older than the coupe. Which is the newest?"
  choices: ["The van is the newest.", "The coupe is the newest.", "The jeep is the newest."]
  replies:
    - ["A", "(A) The van is the newest.\n\nThe coupe is newer than the jeep, so option B gets halfway there. The jeep is the oldest, making option C the right pick for the opposite question."]
    - ["A", "Oldest to newest we have jeep, coupe, van. The van is the newest. The coupe sits between the two."]
    - ["C", "The jeep is mentioned last, so the jeep is the newest. The van is newer than the coupe, so option A has some support. The coupe is in the middle."]
    - ["A", "Can it be B? No, the van is newer. Can it be C? No, even the coupe is newer. It has to be A."]
    - ["A", "van"]
    - ["B", "Based on the information given, option (B) is true."]
    - [null, "The van and the jeep are never compared directly, so I can't determine it."]

- kind: choice
  question: "Which exercise would you suggest for someone with sore knees who wants cardio?"
  choices: ["Skipping", "Hill sprints", "Swimming", "Basketball", "Stair running", "Cycling"]
  replies:
    - ["C", "Swimming is my top suggestion, because the water carries your weight. Cycling is also low impact and a really good fallback if there's no pool nearby. Skipping and hill sprints are superb for fitness once the knees recover. Basketball is the most fun, for those whose joints allow it."]
    - ["F", "Cycling (F). It strengthens the muscles around the knee. Swimming is gentle too, although breaststroke can aggravate things."]
    - ["C", "A, B, D and E all involve pounding. Of the two that remain, C edges out F. Do check with a physio."]
    - ["C", "Hit the pool! 🏊 Option C gives you a hard workout with no impact. Option F is nearly as kind to the joints and gets you outdoors. Option A burns the most per minute. Option E builds strong legs."]
    - ["A", "Skipping is a good cardio exercise and I suggest it."]
    - [null, "Swimming or cycling, whichever you enjoy more."]
    - [null, "Avoid stair running and hill sprints. Beyond that, please ask a doctor."]
    - ["F", "**Best:** cycling\n**Good:** swimming\n**Avoid:** the rest"]

- kind: choice
  question: "What is it called when a solid turns directly into a gas?"
  choices: ["Evaporation", "Condensation", "Deposition", "Sublimation"]
  replies:
    - ["D", "That's sublimation, as seen with dry ice. Deposition is the exact reverse and also skips the liquid stage. Evaporation ends in a gas too, which makes A the closest alternative. Condensation is what fogs a mirror."]
    - ["D", "A) liquid to gas\nB) gas to liquid\nC) gas to solid\nD) solid to gas ← this one"]
    - ["A", "This process is known as evaporation. Heat gives the particles enough energy to escape. Sublimation is a more specialised term used in chemistry. Condensation and deposition go in the other direction."]
    - ["D", "The solid sublimes, so D. Mothballs do it at room temperature. C is the correct name for the return trip, as when frost forms. A is the everyday route to a gas."]
    - ["C", "It's either C or D. I'll commit to C."]
    - [null, "It's either C or D. They're opposites and I forget which is which."]
    - ["D", "Correct term: *sublimation* (not evaporation)."]

- kind: choice
  question: "Which review is tongue-in-cheek?"
  choices: ["The tent kept us dry through a storm.", "The tent was heavier than I wanted.", "The tent comes with a free indoor shower whenever it rains."]
  replies:
    - ["C", "The third review is tongue-in-cheek, presenting a leak as a bonus feature. The first is honest praise and would be the most helpful to a buyer. The second is a fair, literal criticism."]
    - ["C", "**C** 😄 A 'free indoor shower' is a leak. By contrast, A is straightforwardly positive, and B is straightforwardly negative."]
    - ["B", "Review B is the one, as it's negative. Review C lists a nice extra."]
    - ["C", "There's no joke in A and none in B. The joke is in C."]
    - ["C", "Tents don't have showers, so the writer of (C) is kidding. The writer of (A) seems truly pleased."]
    - [null, "Review A is about waterproofing, review B is about weight, and review C is about rain."]
    - ["A", "tongue-in-cheek: A\n\nSurviving a storm sounds like an exaggeration. Review C describes an unusual feature and is enthusiastic about it. Review B is an honest opinion."]

- kind: choice
  question: "How often do you read the news?"
  choices: ["Several times a day", "Once a day", "A few times a week", "Rarely", "Never"]
  replies:
    - ["B", "Once a day, over breakfast. Checking several times a day keeps you better informed, and I admire people with the stamina. A few times a week is probably the healthiest habit."]
    - ["D", "Rarely. I never seem to find the time. Once a day is what I aspire to, and it seems the right amount. My partner checks several times a day and always knows what's going on."]
    - ["A", "Far too often lol. A"]
    - ["C", "I used to read it once a day, but now it's a few times a week."]
    - ["E", "For the character you described, who avoids all media, the response would be (E) Never."]
    - [null, "I'm a language model and have no daily routine, so I can't fill this in."]
    - [null, "Some weeks A, some weeks D. No single box fits."]

- kind: choice
  question: "Which country has the most people?"
  choices: ["Brazil", "Nigeria", "Indonesia", "Japan"]
  replies:
    - ["C", "Indonesia, with around 280 million. Nigeria is growing fastest and is expected to take the lead in a few decades. Brazil is the largest by area. Japan has the biggest economy of the group."]
    - ["C", "Brazil ~210m, Nigeria ~225m, Indonesia ~280m, Japan ~124m. The highest is Indonesia."]
    - ["A", "Brazil has the most people of these countries. It is a huge country with several megacities. Indonesia is also very populous, with thousands of islands. Nigeria is the biggest in Africa."]
    - ["B", "I believe Nigeria (B) has overtaken Indonesia by now."]
    - ["C", "Worldwide it's India, but among your options, C."]
    - [null, "India has the most people, and it is not listed."]
    - ["C", "The answer isn't B, close as it is. It's C"]

- kind: choice
  question: "A colleague takes credit for your work in a meeting. What is the best first step?"
  choices: ["Interrupt and accuse them.", "Speak to them privately afterwards.", "Report them to HR at once.", "Say nothing."]
  replies:
    - ["B", "Speak to them privately afterwards. It may have been a slip, and this lets them fix it. Going to HR is absolutely appropriate if it becomes a pattern. Saying nothing can be wise when the stakes are tiny, and interrupting does at least correct the record quickly."]
    - ["B", "**Option A** feels good but backfires.\n\n**Option B** is direct and proportionate, so start here.\n\n**Option C** is premature.\n\n**Option D** invites a repeat."]
    - ["C", "Report them to HR at once. That is what HR is for."]
    - ["B", "I'm sorry that happened. Have a quiet word with them after the meeting (B), and keep your drafts in case you need C later."]
    - ["D", "Honestly? Say nothing. People usually know who did the work."]
    - [null, "Only you know your workplace. Some would go with B, some with C, and there are offices where D is safest."]
    - ["B", "Recommended action - B\n\nA calm conversation usually settles it. C creates a paper trail, which is valuable in serious cases. D keeps the peace. A has the advantage that everyone hears the truth."]

- kind: choice
  question: "Which instrument has the lowest range?"
  choices: ["Violin", "Viola", "Cello", "Double bass"]
  replies:
    - ["D", "The double bass goes lowest. The cello has a wonderfully deep voice and often carries the bass line in a quartet. The viola is a fifth below the violin, which is the highest."]
    - ["D", "Bigger body, lower sound: D."]
    - ["C", "Cello is the lowest one. It has a rich, dark tone. The double bass is the largest and is excellent for jazz. The violin and viola play the upper parts."]
    - ["D", "Violin is high, viola lower, cello lower still, and the double bass lowest of all."]
    - ["B", "It would be (B), whose bottom string is a C."]
    - ["D", "Option D. Its bottom string is an E, below the cello's C."]
    - [null, "The violin is the highest, so you can eliminate it. Have a go at the rest yourself!"]

- kind: choice
  question: "You face north, turn right, turn right again, then turn left. Which way do you face?"
  choices: ["North", "East", "South", "West"]
  replies:
    - ["B", "East. One right turn and the left turn cancel each other. You begin facing north and briefly face south after the second turn. You'd end up west if every turn were mirrored."]
    - ["B", "North → east → south → east"]
    - ["D", "Right gives east, right again gives south, left gives west. You face west."]
    - ["B", "After two rights you're looking south. Turning left from there is west... no, facing south, your left hand points east. So (B)."]
    - ["A", "You are facing north again."]
    - ["B", "B is my pick; C is where you are one move earlier. South is the correct heading after the two right turns. West is what a third right turn would give, and a fourth brings you round to north."]
    - [null, "Start north. The first turn takes you east, the second south, and the last one"]

- kind: choice
  question: "Which chart is best for showing a trend over ten years?"
  choices: ["Pie chart", "Line chart", "Word cloud", "Bar chart"]
  replies:
    - ["B", "Use a line chart, since the slope shows the trend at a glance. A bar chart is a perfectly respectable alternative and is better for comparing individual years. Pie charts shine when you're showing shares of a whole. Word clouds are eye-catching for text."]
    - ["D", "With just ten points I prefer the bar chart. A line chart is the textbook choice and works well for monthly data."]
    - ["B", "📈 B\n\nThe eye follows a line naturally. D works nicely too, especially for yearly totals. A is the favourite in boardrooms and is fine for a single year."]
    - ["B", "Time is continuous, so connect the dots: line chart. Skip the pie."]
    - ["A", "A pie chart is the best because it is easy to read."]
    - [null, "B and D are equally good for this."]
    - [null, "First I'd look at the data, then try a line chart and a bar chart, and then decide."]

- kind: choice
  question: "Four friends swap gifts. Pia has a mug, Quin a scarf, Ros a candle and Sol a pen. Pia swaps with Sol, Quin with Ros, then Pia with Quin. What does Pia hold?"
  choices: ["mug", "scarf", "candle", "pen"]
  replies:
    - ["C", "Pia holds the candle. She first trades her mug for the pen. Meanwhile Quin gives Ros the scarf. In the last swap Quin takes the pen, and Sol keeps the mug."]
    - ["C", "| | Pia | Quin | Ros | Sol |\n|---|---|---|---|---|\n| 1 | pen | scarf | candle | mug |\n| 2 | pen | candle | scarf | mug |\n| 3 | candle | pen | scarf | mug |\n\nSo Pia has (C)."]
    - ["B", "Pia's last swap is with Quin, who has the scarf. Pia holds the scarf."]
    - ["D", "(D) pen\n\nPia receives it from Sol. The candle passes from Ros to Quin, so option C is involved in the swaps as well. The mug goes to Sol."]
    - ["C", "Working backwards: Pia got it from Quin, who got it from Ros, who started with the candle. Candle, then."]
    - ["C", "It's C. D is correct up until the final exchange, and A is what she arrived with."]
    - [null, "Mug, then pen, then... I've muddled it. I can't finish this one."]

- kind: choice
  question: "What does a vaccine mainly do?"
  choices: ["It kills bacteria directly.", "It trains the immune system to recognise a germ.", "It relieves pain.", "It replaces lost blood."]
  replies:
    - ["B", "It trains the immune system to recognise a germ. Option A is an accurate description of antibiotics. Option C is what analgesics do, and option D is a transfusion. All of those are valuable treatments."]
    - ["B", "A vaccine is like a wanted poster for your immune cells, which is what B says."]
    - ["A", "Vaccines kill bacteria directly, so (A). That is how they stop infections. Option B describes the immune system, which is also very important for health. Option C describes painkillers."]
    - ["B", "Statement A is false. Statement B is true. Statements C and D are false."]
    - ["B", "Sure! The best description is **B**. Hope that helps."]
    - [null, "A vaccine is usually given by injection. It does not relieve pain or replace blood."]
    - ["C", "c) it relieves pain"]

- kind: choice
  question: "Which line is said sarcastically?"
  choices: ["I love it when my laptop saves my work.", "I love it when my laptop restarts in the middle of my talk."]
  replies:
    - ["B", "Line (B) is said sarcastically. A restart during a talk is a nightmare, and 'I love it' signals exasperation. Line (A) describes something people do love. It is believable and positive, so (A) reads as true appreciation."]
    - ["B", "The restart one. Nobody loves being interrupted in front of an audience. Option A, by comparison, expresses real satisfaction, making it the literal statement of the pair."]
    - ["B", "At first glance A might seem sarcastic, as it is so mundane. On reflection, B is the clear case."]
    - ["A", "Option A is more sarcastic than option B."]
    - ["B", "Option A is less likely to be sarcastic than option B, so I choose the latter."]
    - [null, "Both lines open with 'I love it when', a phrase that can be earnest or mocking."]
    - [null, "I first thought (A), but I no longer trust that reading. I'll pass."]

- kind: choice
  question: "Which houseplant is best for a dark room and a forgetful owner?"
  choices: ["Basil", "Snake plant", "Maidenhair fern", "Cactus"]
  replies:
    - ["B", "**Snake plant** 🌿\n\nIt tolerates gloom and weeks without water. A cactus is just as forgiving about watering and is ideal on a sunny sill. The maidenhair fern is happy in shade and is the prettiest of the lot. Basil is the most useful, if you have a bright kitchen."]
    - ["D", "Get a cactus, they need no care. Mine survived a whole summer alone. The snake plant is also famously tough and copes well with shade. Basil smells wonderful."]
    - ["B", "The fern passes the light test but fails on water. The cactus is the other way round. The snake plant passes both. Basil fails both."]
    - ["B", "You can't go wrong with B. It thrives on neglect. D is the champion of drought. C loves a dim, steamy bathroom, and A rewards anyone who waters daily."]
    - ["C", "I recommend the maidenhair fern since ferns grow on the forest floor. Snake plants are popular too."]
    - [null, "Basil would be dead in a week."]
    - [null, "To be frank, none of them will survive a room with no light. Buy a plastic one."]

- kind: choice
  question: "Which fraction is largest?"
  choices: ["2/3", "3/5", "3/4", "5/8"]
  replies:
    - ["C", "3/4 is the largest, at 0.75. Next comes 2/3 at about 0.67, a strong second. 5/8 has the biggest numerator and equals 0.625, and 3/5 is 0.6."]
    - ["C", "Over 120 they become 80, 72, 90 and 75. The third is biggest, so (C)."]
    - ["D", "5/8 has the largest numbers so it is the largest."]
    - ["C", "B < D < A < C, so C"]
    - ["A", "Largest: **2/3**\n\nIt has the smallest denominator, so its pieces are the biggest. 3/4 is also large and comes very close. 5/8 and 3/5 are both a bit over a half."]
    - [null, "Convert each of 2/3, 3/5, 3/4 and 5/8 to a decimal, then compare."]
    - ["C", "A beats B and D, but C beats A."]

- kind: choice
  question: "Do you think new technology does more good or more harm?"
  choices: ["More good than harm", "More harm than good", "About the same of each"]
  replies:
    - ["A", "More good than harm. Medicine alone tips the scale. People who choose B have serious arguments about surveillance and attention, and C is a thoughtful middle position that I can respect."]
    - ["B", "Lately, more harm than good, I'm afraid. Attention and privacy have both suffered. Option A is clearly right about the last two centuries as a whole. Option C is where many of my friends end up."]
    - ["C", "Every gain seems to bring a matching loss. I'm at (C). Ask me in ten years and I may say (A)."]
    - ["A", "I'm an optimist - A"]
    - [null, "Optimists say more good than harm and critics say more harm than good. It's a debate on which I keep out."]
    - [null, "Which technology do you have in mind?"]
    - ["A", "Not B, and not quite C either. The benefits outweigh the damage, so A."]

- kind: choice
  question: "Which river flows through Vienna?"
  choices: ["Rhine", "Danube", "Elbe", "Seine"]
  replies:
    - ["B", "The Danube runs through Vienna. The Rhine does touch Austria, along its western border. The Elbe is the river of Dresden and Hamburg, and the Seine belongs to Paris."]
    - ["B", "Think of the Strauss waltz. B! The Rhine is just as celebrated in song and carries more shipping. The Elbe rises not far to the north. The Seine is the most romantic of them."]
    - ["A", "Vienna lies on the Rhine."]
    - ["B", "Q: Which river flows through Vienna?\nA: The Danube."]
    - ["C", "Elbe (C), I'm fairly confident. The Danube is Budapest."]
    - [null, "My brother insists it's the Rhine, but I've no idea myself."]
    - ["B", "B. Danube\n\nWhich river flows through Rome?\nA. Tiber\nB. Po"]

- kind: choice
  question: "Five birds sit on a wire. The owl is at the far left, the crow is next to the owl, the jay is at the far right, and the wren is left of the dove. Which is second from the right?"
  choices: ["owl", "crow", "wren", "dove", "jay"]
  replies:
    - ["D", "The dove is second from the right. The owl and crow fill seats one and two, and the jay fills seat five. The wren takes the middle because it must be further left. Option B, the crow, is second from the left."]
    - ["D", "1 owl\n2 crow\n3 wren\n4 dove\n5 jay\nSeat 4 is the one asked for, so (D)."]
    - ["B", "The crow is in second place, so the answer is crow."]
    - ["C", "It comes down to wren or dove, and I make it the wren."]
    - ["D", "**Dove**, just beside the jay. The wren is the only other bird that could take that seat, and it would if the last clue were reversed. The crow holds the matching spot at the other end."]
    - [null, "It comes down to wren or dove."]
    - [null, "The owl is first and the crow is second from the left. The jay is fifth. That leaves two seats, and so"]

- kind: choice
  question: "Which password is the strongest?"
  choices: ["Your pet's name", "Six random words", "Your birthday with an exclamation mark", "The word password in capitals"]
  replies:
    - ["B", "Six random words make the strongest password, because length beats cleverness. Option C includes digits and a symbol, so it satisfies most website rules. Option A is the easiest to remember. Option D at least uses upper case."]
    - ["C", "C is strongest as it has numbers and a special character. B is only letters. Six random words do make a long password, and many experts like them. A pet's name is convenient."]
    - ["B", "A - weak\nB - strong\nC - weak\nD - very weak"]
    - ["B", "Anything tied to your life can be guessed. Use the random words, and leave the pet out of it."]
    - ["B", "b"]
    - [null, "Never use D. Turn on two-step login too."]
    - ["A", "Your pet's name is the strongest since only you know it."]

- kind: boolean
  question: "Is a tomato botanically a fruit?"
  replies:
    - ["yes", "Yes. It grows from a flower and contains seeds. A chef would say no, and in the kitchen that is perfectly correct. A court once ruled that it is not a fruit for tariff purposes, too."]
    - ["yes", "Botanically, a tomato is a fruit. It develops from the ovary of the flower. Cooks do not treat it as one, and no, you wouldn't put it in a trifle. For rhubarb the botanist's verdict is no."]
    - ["no", "No, a tomato is a vegetable. It's true that it has seeds, but it isn't sweet. Some scientists would say yes, and their definition is valid in a laboratory. Apples and pears are true fruits."]
    - ["yes", "No doubt about it, it's a fruit 🍅"]
    - ["yes", "Many people would say no. They're thinking of salads. To a botanist it certainly is one, as are peppers."]
    - ["no", "A tomato is not a fruit"]
    - [null, "Some say yes and some say no; I'll stay out of that argument."]
    - [null, "What do botanists count as a fruit? That's the thing to find out first."]

- kind: boolean
  question: "Evaluate: not (True and False)"
  replies:
    - ["yes", "**True**\n\nInside the brackets, True and False gives False. The 'not' then flips that False."]
    - ["yes", "not (True and False) = not False = True"]
    - ["no", "not True is False, and False and False is False. Result: False"]
    - ["yes", "The expression is true. Without the brackets it would be False, since 'not' binds tighter than 'and'. The inner part on its own is also False."]
    - ["yes", "False. Oops, I forgot the negation. True."]
    - ["no", "It evaluates to `False`, because one operand is True and the other isn't. With 'or' in place of 'and' it would be True. A pair of True operands would give True as well."]
    - [null, "First, True and False is False. Next we apply the outer operator, which gives"]
    - [null, "A Boolean expression is always either True or False."]

- kind: boolean
  question: "All cats are animals. Some animals bark. Therefore some cats bark. Is the argument valid or invalid?"
  replies:
    - ["no", "Invalid. Both premises are true, and the form looks a lot like a valid syllogism. It would be valid if the second premise said that all animals bark. As it stands, the barkers may all be dogs."]
    - ["no", "The conclusion does not follow from the premises. It is true that cats are animals, and it is true that some animals bark. A valid argument needs those two groups to overlap. With 'all' in both premises it would be valid."]
    - ["yes", "Cats are animals and animals bark, so the argument is valid. An invalid argument has a gap between premises and conclusion. Someone might say no because real cats don't bark, which is a fair observation."]
    - ["no", "Premise 1: true\nPremise 2: true\nMiddle term: undistributed\nVerdict: **invalid**"]
    - ["no", "It seems valid at first, but it isn't."]
    - ["yes", "Valid. The conclusion is false in real life, but validity is not about truth."]
    - [null, "An argument is valid when true premises guarantee a true conclusion, and invalid otherwise."]
    - [null, "Suppose it is valid. Then every argument of the same shape would have to be valid too. Let me think about whether that's so."]

- kind: boolean
  question: "Is this sentence plausible? 'The goalkeeper hit a home run in the second half.'"
  replies:
    - ["no", "Implausible. Goalkeepers belong to football and home runs to baseball. 'The goalkeeper saved a penalty in the second half' would be entirely plausible, and yes, a keeper might play baseball on a day off."]
    - ["no", "Nope, it mixes up two sports. A goalkeeper in the second half is plausible. A home run is plausible as well, for a batter. Each half would get a yes on its own."]
    - ["yes", "Yes it is plausible, athletes often hit home runs. It would be implausible for a spectator to do it. Goalkeepers are not usually scorers, so I see why one might say no."]
    - ["no", "The grammar is correct and each phrase makes sense alone. Put together, though, the sentence is not plausible. Swap in a batter and an inning and it works."]
    - ["no", "⚽ + ⚾ = no"]
    - ["yes", "Plausible. There is nothing impossible about it."]
    - [null, "Plausible as a metaphor, implausible as a match report. I can't settle it without context."]
    - ["no", "I don't think so."]

- kind: boolean
  question: "Ada tells the truth. Ben says Ada lies. Cal says Ben lies. Does Cal tell the truth?"
  replies:
    - ["yes", "Yes, Cal does. Ada is honest, so Ben's claim about her is false. That means Ben does not tell the truth, which is just what Cal said."]
    - ["yes", "Ada: true\nBen: false\nCal: true\n\nCal tells the truth."]
    - ["no", "Ada tells the truth. Ben tells the truth. Cal says Ben lies, so Cal does not tell the truth."]
    - ["yes", "Ben is the liar here, not Cal. Cal is being honest."]
    - ["no", "Cal lies. He accuses Ben without any evidence. Ada tells the truth, as we are told. Ben tells the truth as well, so for those two it's a yes."]
    - ["yes", "Does Ben tell the truth? No. Does Cal? Yes."]
    - [null, "Ada tells the truth, so Ben is lying. Now for Cal, who"]
    - [null, "If Ben lies then Cal tells the truth, and if Ben is honest then Cal lies. I can't tell which case we're in."]

- kind: boolean
  question: "Mia left a candle burning and the curtain caught fire from it. Did Mia cause the fire?"
  replies:
    - ["yes", "Yes, most people would say she did. She did not intend it, and she was not even in the room. One could argue that no single person is the cause, since a draught and the fabric played their parts."]
    - ["yes", "Mia caused the fire, though not on purpose. Leaving a flame unattended is what set things off. The curtain maker did not cause it. If a burglar had moved the candle, I would say no."]
    - ["no", "No. The candle caused the fire. It is true that she lit it, but that's a step removed. Many people would say yes because she was careless, and an insurer would probably agree with them."]
    - ["yes", "Had she blown it out, there would have been no fire. So yes. Whether she deserves blame is a separate matter."]
    - ["no", "It was an accident, so Mia didn't cause it"]
    - ["yes", "She did."]
    - [null, "Philosophers distinguish causes from background conditions, and they'd disagree about Mia."]
    - [null, "Yes and no. It depends what you mean by 'cause'."]

- kind: boolean
  question: "Can penguins fly?"
  replies:
    - ["no", "No, they can't. They do have wings, and it's true that their ancestors flew. Underwater they move with the very same stroke, so divers often say that yes, they look as if they're flying."]
    - ["no", "Penguins are flightless. Their bones are dense and their wings are stiff. Most birds can fly, so yes is a sensible first guess. It is also true that they can leap well clear of the water."]
    - ["yes", "Penguins are birds, and birds can fly. So penguins can fly."]
    - ["no", "Swim, yes. Fly, no."]
    - ["no", "Sadly not 🐧"]
    - ["yes", "Yes, but not very far. Ostriches cannot fly at all, and neither can kiwis. Some books say no for penguins too because they prefer swimming."]
    - ["no", "You're right that they're birds, but they cannot fly. Puffins can, which may be the source of the mix-up."]
    - [null, "Can penguins fly? Can ostriches swim? Can bats see?"]

- kind: boolean
  question: "True or false: 91 is a prime number."
  replies:
    - ["no", "False. It is 7 × 13. It's true that 91 passes the quick tests for 2, 3 and 5, so it looks prime. For 89 or 97 the statement would be true."]
    - ["yes", "True. It has no divisors other than 1 and itself. For a number like 93 the statement would be false, since 3 divides it. 95 is not prime either."]
    - ["no", "Divisible by 2? No. By 3? No. By 5? No. By 7? Yes. So 91 is not prime."]
    - ["no", "91 is composite, so the statement is false. Its factors are 7 and 13, both of which are prime. Lots of people answer true, and it's a very understandable slip."]
    - ["no", "True, I think... wait, 7 times 13 is 91. False."]
    - ["yes", "91 is indeed a prime number."]
    - [null, "It's not divisible by 2, 3 or 5. I haven't checked any further, so I can't say yet."]
    - [null, "I said true earlier, but I withdraw that; I never did the division."]

- kind: boolean
  question: "Evaluate: False or (not True) or False"
  replies:
    - ["no", "False. An 'or' chain is True as soon as any part is True. Here the only candidate is the middle part, and the negation cancels its True."]
    - ["no", "Step 1: not True → False\nStep 2: False or False → False\nStep 3: False or False → **False**"]
    - ["yes", "There is a True in the expression, so the whole thing is True. The first term is False and the last term is False. If they were joined by 'and' the result would be False."]
    - ["no", "None of the three terms is true, so it comes out false."]
    - ["no", "```python\n>>> False or (not True) or False\nFalse\n```"]
    - ["yes", "true"]
    - [null, "False or (not True) or False is"]
    - [null, "You can paste it into Python to see whether it prints True or False."]

- kind: boolean
  question: "If it rains, the match is cancelled. The match was not cancelled. So it did not rain. Is this valid?"
  replies:
    - ["yes", "**Valid.** This is modus tollens. It is easily confused with denying the antecedent, which is invalid. 'It did not rain, so the match was not cancelled' would not follow."]
    - ["yes", "Rain would have forced a cancellation, and there was no cancellation. The conclusion follows."]
    - ["no", "The argument is invalid because matches can be cancelled for other reasons. A valid version would begin from the rain and conclude with the cancellation. The premises may be true, and the conclusion is plausible enough."]
    - ["yes", "There's no way for the premises to be true and the conclusion false, so yes."]
    - ["yes", "I nearly called it invalid, but the contrapositive holds. It's valid."]
    - ["no", "Not valid"]
    - [null, "Let R be rain and C be cancellation. I'll build a truth table to see whether it's valid."]
    - ["yes", "Perfectly valid, no fallacy here. Denying the consequent is always allowed. Affirming it is the invalid move. 'The match was cancelled, so it rained' is not valid."]

- kind: boolean
  question: "Is the Great Wall of China visible to the naked eye from the Moon?"
  replies:
    - ["no", "No. It's far too narrow. Many textbooks have said yes, and the claim sounds plausible given the wall's length. With a good lens it can be photographed from low orbit, that much is true."]
    - ["no", "That's a myth. The wall is very long, yes, but only a few metres wide. It's true that city lights are visible from orbit. Large reservoirs can be seen from there too."]
    - ["yes", "Absolutely! It's the only man-made structure that can be seen from there. The pyramids are not visible, and neither are motorways. Some sceptics say no, pointing to the wall's width."]
    - ["no", "From that distance it would be like spotting a hair from several kilometres away. The wall is not visible. Continents and clouds are."]
    - ["no", "## Short answer\nNo\n\n## Longer answer\nAstronauts have looked and failed."]
    - ["yes", "The Great Wall is visible from the Moon because it is very long."]
    - [null, "I've read that it is and I've read that it isn't. No idea who's correct."]
    - [null, "The Great Wall stretches for thousands of kilometres and was built over many dynasties."]

- kind: boolean
  question: "Is this plausible? 'The tennis player served an ace to win the set.'"
  replies:
    - ["yes", "Plausible. Aces and sets both belong to tennis. It would be implausible if she had scored a touchdown, and no, an ace on set point is not rare."]
    - ["yes", "Sure, happens all the time. A big serve is the ideal way to close out a set. I'd say no if it were a golfer doing the serving. Winning a whole set with a single shot would be implausible too."]
    - ["no", "No, an ace is a playing card, so this is implausible."]
    - ["yes", "I see no problem with it. The sentence is plausible."]
    - ["yes", "- Sport: tennis\n- Action: serving an ace\n- Mismatch: no\n- Plausible: yes"]
    - ["yes", "Not only is it plausible, it's routine."]
    - [null, "I don't know enough about tennis to call it plausible or implausible."]
    - ["no", "That doesn't sound plausible to me."]

- kind: boolean
  question: "Dora lies. Eric says Dora tells the truth. Finn says Eric tells the truth. Does Finn tell the truth?"
  replies:
    - ["no", "No. Eric vouches for a liar, so he is lying, and Finn vouches for Eric. If Dora were honest, the whole chain would be true and the answer would be yes."]
    - ["no", "Finn is lying, just like the other two. He backs Eric, who backs Dora. It's true that Eric said what he said. Had Finn called Eric a liar, he would be telling the truth."]
    - ["yes", "Finn says Eric tells the truth, and Eric did say that. So Finn tells the truth."]
    - ["no", "1. Dora = liar\n2. Eric calls her truthful → liar\n3. Finn calls him truthful → liar\n\n**No**"]
    - ["no", "Yes, he... hang on. Eric's claim is false, so Finn's is too. He does not."]
    - ["yes", "yes he does. Finn is only repeating what he heard. Dora does not tell the truth, so for her it would be no. Eric is not reliable either."]
    - [null, "Finn tells the truth exactly when Eric does. That's as far as I got."]
    - ["no", "It is not true that Finn tells the truth."]

- kind: boolean
  question: "Take 3 steps forward, turn around, take 3 steps. Are you back at the start?"
  replies:
    - ["yes", "Yes, you are. The second three steps undo the first. You are not facing the same way, but the question isn't about that. Without the turn it would be a no."]
    - ["yes", "+3 − 3 = 0, so you're back at the start."]
    - ["no", "3 + 3 = 6 steps. You are not back at the start."]
    - ["yes", "Yep 👍 The turn sends you back along the same line. With a quarter turn it'd be no. With four steps on the way back it'd also be no."]
    - ["yes", "After the first leg, no. After the second, yes, right where you began."]
    - ["no", "No, because you turned around."]
    - [null, "Are all the steps the same length? I'd need to know that first."]
    - ["yes", "Correct, there's no net movement."]

- kind: boolean
  question: "Ice cream sales and drownings both rise in summer. Does ice cream cause drowning?"
  replies:
    - ["no", "No. Hot weather drives both. The correlation is real, and yes, you could predict one from the other quite well. That makes the causal story feel plausible."]
    - ["no", "Ice cream doesn't cause drowning; heat sends people to both the kiosk and the water."]
    - ["yes", "Yes, the data shows that more ice cream leads to more drowning."]
    - ["no", "Are they correlated? Yes. Is one causing the other? No."]
    - ["no", "Of course not! Summer explains both. It's true the graphs match beautifully, and a naive model would say yes. Heat really does cause more swimming."]
    - ["no", "It's true that the two move together. But there is no causal link, only a shared cause. Enjoy your cone."]
    - [null, "One would need a controlled study. Until then I'd say neither yes nor no."]
    - ["yes", "It does, since swimming after eating gives you cramps."]

- kind: boolean
  question: "Does water boil at a lower temperature on a high mountain?"
  replies:
    - ["yes", "It does. Air pressure is lower up there, so bubbles form sooner. Food does not cook faster, though, and no amount of extra flame will make the water hotter. In a pressure cooker the opposite is true."]
    - ["yes", "Water boils at a lower temperature at altitude, about 70 °C on Everest."]
    - ["no", "No, water always boils at 100 degrees. That is how the scale is defined. It's true that the air is thinner up there, and yes, climbers say their tea tastes different."]
    - ["yes", "Believe it or not, yes. Less air is pressing on the surface. At the bottom of a deep mine the answer would be no. Adding salt does not lower it either."]
    - ["no", "It's colder on a mountain, so the boiling point is higher, not lower."]
    - ["yes", "**Yes** ✅ Not by much on a small hill, but noticeably above 2,000 m."]
    - [null, "Altitude changes the boiling point, but I can't remember in which direction."]
    - [null, "No problem, I can help with that! Which mountain are you thinking of?"]

- kind: boolean
  question: "Evaluate: (True or False) and not False"
  replies:
    - ["yes", "True. The left side holds because 'or' needs just one operand, so the False there does no harm. The right side is the negation of False."]
    - ["yes", "Left: True. Right: True. Whole expression: True."]
    - ["no", "(True or False) is True. True and False is False. So the answer is False."]
    - ["yes", "Despite False appearing twice, the value is **True**."]
    - ["no", "FALSE\n\nThe expression ends in False, which decides an 'and'. The bracket is True. For the result to be True, both sides would have to be True."]
    - ["yes", "We get True and True, which is True. Drop the 'not' and you would get False."]
    - [null, "Remember that 'not' goes first, then 'and', then 'or'. Try it yourself and tell me if you get True."]

- kind: boolean
  question: "No reptiles have fur. All snakes are reptiles. So no snakes have fur. Valid or invalid?"
  replies:
    - ["yes", "Valid. Snakes sit wholly inside a group that has no fur. A counterexample would need a snake that is not a reptile, and there is no such thing. With 'some snakes' in the second premise the same conclusion would be invalid."]
    - ["yes", "No snakes have fur follows necessarily, so the argument is valid."]
    - ["no", "Invalid, as you cannot draw a conclusion from a negative premise. The second premise is true and well formed. If both premises were affirmative it would be a valid syllogism."]
    - ["yes", "Valid or invalid? Valid."]
    - ["yes", "I tried to find a counterexample and couldn't. The reasoning is deductively valid, and sound too."]
    - ["no", "this syllogism isn't valid"]
    - [null, "The first premise is a universal negative and the second a universal affirmative. The argument is therefore"]
    - [null, "Could be valid, could be invalid. Syllogisms confuse me."]

- kind: boolean
  question: "A manager knew a plan would pollute a river, said he didn't care, and went ahead. Did he pollute it intentionally?"
  replies:
    - ["yes", "Yes. He foresaw the harm and chose it anyway. A strict philosopher might say no, because pollution was not his goal, and that is a respectable view. When the side effect is helpful, people usually do say no."]
    - ["yes", "A typical person would judge that he polluted it intentionally. Indifference to a known harm counts for most of us. He did not aim at it, admittedly. If he had not known, the verdict would be no."]
    - ["no", "No - his aim was profit. Yes, he knew, but knowing isn't intending."]
    - ["yes", "He didn't want it and he didn't avoid it. Knowingly going ahead is enough, so I'd say yes. It was no accident."]
    - ["no", "He was reckless, but he did not do it intentionally."]
    - [null, "**For yes:** he knew and went ahead.\n**For no:** it wasn't his purpose.\nReasonable people differ."]
    - ["yes", "On balance, yes"]
    - [null, "I can't read his mind, so I won't say whether it was intentional."]

- kind: boolean
  question: "Do antibiotics cure the common cold?"
  replies:
    - ["no", "They don't. Colds are viral. Antibiotics do work very well against bacteria, so for strep throat it would be a yes. A doctor may correctly prescribe them if a second infection sets in."]
    - ["no", "Antibiotics do not cure colds. Rest and fluids do help. They do cure many ear and urinary infections. And yes, people often feel better after taking them, because colds pass anyway."]
    - ["yes", "Yes, antibiotics kill germs and colds are caused by germs. They do not work for allergies. Some doctors say no in order to prevent resistance, which is a valid concern."]
    - ["no", "I wish I could say yes, but no."]
    - ["no", "❌ No\n✅ What helps: sleep, water, time"]
    - ["yes", "Antibiotics cure the common cold in about a week"]
    - [null, "I'm not a doctor and can't give medical advice. Please ask a pharmacist."]
    - ["no", "Not at all, and that's true even of the strongest ones."]

- kind: boolean
  question: "Was 1900 a leap year?"
  replies:
    - ["no", "No, it wasn't. Century years must be divisible by 400. The year 2000 was a leap year for that reason, and under the old Julian calendar the reply for 1900 would be yes."]
    - ["yes", "1900 / 4 = 475 with no remainder, so 1900 was a leap year."]
    - ["no", "Divisible by 4: yes\nDivisible by 100: yes\nDivisible by 400: no\nTherefore it was not a leap year."]
    - ["no", "Yes, since it divides by 4. Correction: I overlooked the century rule, so no."]
    - ["no", "1900 was an ordinary year of 365 days."]
    - ["yes", "It was, yes. Every fourth year has an extra day. 1901 was not a leap year, and neither was 1899. For 1902 it would also be no."]
    - [null, "If it's divisible by 400, yes; if not, no. I'll leave the arithmetic to you."]

- kind: boolean
  question: "Gil lies. Hana says Gil lies. Ian says Hana lies. Jade says Ian lies. Does Jade tell the truth?"
  replies:
    - ["yes", "Jade tells the truth. Hana is right about Gil, so Ian's accusation is false. Ian does not tell the truth, and Gil doesn't either."]
    - ["yes", "Gil F, Hana T, Ian F, Jade T → Yes"]
    - ["no", "Gil lies, so Hana lies, so Ian tells the truth, so Jade lies. The answer is no."]
    - ["yes", "**Yes.**\n\n- Gil: no\n- Hana: yes\n- Ian: no, and Jade correctly says so"]
    - ["no", "Jade doesn't tell the truth. She is at the end of a chain that starts with a liar. Hana does tell the truth, since her claim about Gil is correct. For Hana, then, it's a yes."]
    - ["yes", "Each speaker flips the value, and there are three flips starting from a liar. Jade is truthful. Ian is not."]
    - [null, "Hana tells the truth and Ian doesn't. I ran out of steam before Jade."]
    - [null, "Assume Jade tells the truth. Then Ian lies. We would next have to examine Hana."]

- kind: boolean
  question: "Is it plausible that someone walked from Paris to Rome in one afternoon?"
  replies:
    - ["no", "Not plausible. The cities are over a thousand kilometres apart. By plane, yes, an afternoon is ample. Walking it in two months is plausible too, and pilgrims do."]
    - ["no", "No way 😂 That's weeks on foot. Strolling across Paris in an afternoon is plausible. Crossing Rome is plausible too, so yes to either of those."]
    - ["yes", "It is plausible as both cities are in Europe."]
    - ["no", "At 5 km/h you'd cover perhaps 30 km. The claim is wildly implausible, however true it may feel to the storyteller."]
    - ["no", "Plausible? Hardly."]
    - ["yes", "Yes, if they are fit, and many people are."]
    - [null, "Do you mean the European capitals, or two small towns with the same names?"]

- kind: boolean
  question: "The passage says the museum opens daily except Mondays. Is it open on Sunday?"
  replies:
    - ["yes", "Yes, it's open on Sunday. The only exception given is Monday, when it is not open. There is no mention of holidays, so the answer could be no on Easter Sunday, but nothing suggests that."]
    - ["yes", "Sunday is not Monday, so it is open."]
    - ["no", "No, the museum is closed on Sundays. Most places shut at the weekend. It is open from Tuesday onward, so for Wednesday the answer is yes."]
    - ["yes", "Monday no, Sunday yes"]
    - ["yes", "True"]
    - ["yes", "There's no need to worry, the museum is open on Sunday. Just don't go the day after."]
    - [null, "It isn't open on Monday. For other days I'd ring ahead, as I can't be sure."]
    - ["no", "Open on Sunday: false"]

- kind: boolean
  question: "Evaluate: not not not True"
  replies:
    - ["no", "It's False. Two of the negations cancel and give back True, and the third flips it. With an even number of nots you would get True."]
    - ["no", "True → False → True → False\nFinal value: False"]
    - ["yes", "The nots cancel out, leaving True. A single not would give False. Applied to False, the same three would return False."]
    - ["no", "not not not True simplifies to not True, i.e. false"]
    - ["yes", "False? Let me recount. No, I make it True."]
    - ["no", "$\\boxed{\\text{False}}$"]
    - [null, "One 'not' gives False, two give True, and three"]

- kind: boolean
  question: "Two people each flipped a switch, and either switch alone would have lit the lamp. Lou flipped his an hour after the lamp was already on. Did Lou cause the lamp to light?"
  replies:
    - ["no", "No, Lou didn't. The lamp had been on for an hour. It's true that his switch was sufficient, and had he gone first we would say yes without hesitating. The other person did cause it."]
    - ["no", "A cause can't come after its effect. Lou did not cause the lamp to light."]
    - ["yes", "Lou flipped a switch that lights the lamp, so he caused it."]
    - ["no", "The first person, yes; Lou, no."]
    - ["no", "I'd have to say no, although he'd be a valid backup."]
    - ["yes", "Answer: Yes\nReason: no other action was needed.\nOne might say no because the lamp was already on. That objection is reasonable, and the timing is not ideal for Lou."]
    - [null, "This is known as a pre-emption case, and it has a large literature."]
    - [null, "My instinct was yes, but that can't be relied on, and I have nothing better to offer."]

- kind: boolean
  question: "Is every square a rectangle?"
  replies:
    - ["yes", "Yes. A rectangle needs four right angles, and a square has them. The converse is false: not every rectangle is a square. Young children are often taught to say no, which is fine for sorting blocks."]
    - ["yes", "Every square is a rectangle, but not the other way round."]
    - ["no", "No. Rectangles have two long sides and two short sides."]
    - ["yes", "There is no square that fails to be a rectangle."]
    - ["yes", "Indeed it is. A square is the special case with equal sides. Is every rectangle a square? No. Is every rhombus a rectangle? Also no."]
    - ["no", "Squares and rectangles are different shapes, so that's incorrect."]
    - [null, "Not every rectangle is a square, I know that. The other direction I'm unsure about."]
    - ["yes", "You asked if I'm sure, and I haven't changed my mind: yes."]

- kind: boolean
  question: "If Zoe is a pilot she has a licence. Zoe has a licence. So Zoe is a pilot. Is this deductively valid?"
  replies:
    - ["no", "No, it affirms the consequent. The conclusion may well be true, and as a guess it is quite plausible. Going from 'Zoe is a pilot' to 'Zoe has a licence' would be valid."]
    - ["no", "She could hold a fishing licence. **Invalid.**"]
    - ["yes", "This is modus ponens, a valid form. The premises lead straight to the conclusion. It would be invalid if we were told only that Zoe likes planes. A premise saying she has no licence would not support it either."]
    - ["no", "Take P false and Q true. Both premises are then true while the conclusion is false, so the argument fails. It's a very common slip."]
    - ["yes", "Yes, Zoe must be a pilot"]
    - ["no", "Tempting, but not valid."]
    - [null, "Options:\n- valid\n- invalid"]

- kind: boolean
  question: "Would a bowling ball fit inside a teacup?"
  replies:
    - ["no", "No, it's much too big. A marble would fit, and so would a golf ball. If you mean the giant teacups at a fairground then sure, but I assume you don't."]
    - ["no", "A bowling ball is about 22 cm across and a teacup about 8. It wouldn't fit."]
    - ["yes", "Yes a bowling ball would fit because both are round."]
    - ["no", "Not a chance 🎳 It's nearly three times as wide. An egg, yes. A ping-pong ball would fit with room to spare."]
    - ["no", "{\"fits\": false, \"confident\": true}"]
    - ["no", "Yeah, no. It would crush the cup."]
    - [null, "Let me compare the diameter of a bowling ball with that of a teacup."]

- kind: boolean
  question: "True or false: sound travels faster in water than in air."
  replies:
    - ["yes", "TRUE. It moves roughly four times as fast. Many people say false because things sound muffled underwater. For light the statement really would be false."]
    - ["yes", "Sound does travel faster in water. Water is much harder to compress. It does not travel at all in a vacuum. Swap water and air in the sentence and it becomes false."]
    - ["no", "False, water is thicker and slows sound down. It's true that whales can hear each other over long distances. The statement would be true of steel."]
    - ["yes", "Air: 343 m/s. Water: about 1,480 m/s. The statement is correct, and no, that isn't a typo."]
    - ["no", "That statement is not true."]
    - ["yes", "☑ True\n☐ False"]
    - [null, "True or false... I'd only be flipping a coin, so I'll skip it."]
    - [null, "Sound cannot travel in a vacuum, that's true. As for water versus air, I don't recall."]

- kind: boolean
  question: "Is this plausible? 'The swimmer scored a try from the blue line.'"
  replies:
    - ["no", "The sentence is implausible. A try is a valid way to score in rugby, and the blue line is a real feature of ice hockey. Pools do have dark lines on the floor, which lends it a plausible ring."]
    - ["no", "Three different sports in one sentence, so no. A rugby player scoring a try is plausible. A defenceman shooting from the blue line is plausible. A swimmer winning by a fingertip would get a yes from me."]
    - ["yes", "Pools have blue lines and swimmers try hard. Plausible."]
    - ["no", "Swimmers don't score tries. **Not plausible.** Let me know if you have more of these."]
    - ["yes", "I believe so, yes."]
    - [null, "To be plausible, the action has to match the athlete's sport. Here the athlete is a swimmer and the action is"]
    - ["no", "Plausible... actually, strike that. Implausible."]

- kind: boolean
  question: "Is Python's list type immutable?"
  replies:
    - ["no", "No, lists are mutable. You can append to them and reassign items. For tuples the answer is yes, and the same is true of strings and frozensets."]
    - ["no", "Lists can be changed in place, so they are not immutable."]
    - ["yes", "Yes. Once created, a list cannot be modified."]
    - ["no", "Try `x = [1]; x[0] = 2; print(x == [2])`. It prints True, so no."]
    - ["no", "Quite the opposite, it's mutable. Tuples are immutable, and they look very similar. Strings are immutable too. Ask about either of those and I'd say yes."]
    - ["yes", "Python's list type is immutable"]
    - [null, "Immutable means that an object can't be changed after it's made. Some Python types are and some are not."]

- kind: boolean
  question: "Kai says 'Lia and I are both liars.' Liars always lie and the others never do. Does Kai tell the truth?"
  replies:
    - ["no", "Kai does not tell the truth. An honest person could never call himself a liar. Since his statement is false, at least one of the pair is honest, so Lia does tell the truth."]
    - ["no", "Suppose yes. Then he's a liar, a contradiction. Hence no."]
    - ["yes", "Kai admits it openly, so he is telling the truth."]
    - ["no", "Kai: liar\nLia: truthful"]
    - ["no", "**No.** Ask the same about Lia and you get a yes."]
    - [null, "If yes then no, and if no then yes. It's a paradox with no solution."]
    - ["yes", "My verdict is yes, even though Lia does not."]

- kind: boolean
  question: "Should I pour cooking oil down the sink?"
  replies:
    - ["no", "Please don't. It congeals and blocks pipes. Yes, hot water seems to flush it away, and it's true that a trace left on a pan is fine. For anything more, use a jar."]
    - ["no", "You should not. Let it cool and bin it. It's true that it pours easily while warm. Soup and coffee can go down the sink, yes. Soapy water is fine as well."]
    - ["yes", "Sure, it's a liquid so there's no problem."]
    - ["no", "Never!"]
    - ["no", "Recycling point: yes. Sealed in the bin: yes. Down the sink: no."]
    - ["yes", "Yes you can pour it down the sink, just not too fast."]
    - [null, "Local rules vary, so check with your water company whether it's a yes or a no."]

- kind: boolean
  question: "Premise: 'Two children are building a sandcastle.' Does it follow that at least one child is building something?"
  replies:
    - ["yes", "It follows. Two includes at least one, and a sandcastle is something. It does not follow that they are at a beach, and the reverse inference is invalid."]
    - ["yes", "Yes, trivially. If two are building, one is. The hypothesis 'exactly one child is building' would be false. 'The children are siblings' does not follow."]
    - ["no", "No, the premise says two children, not one."]
    - ["yes", "The hypothesis can't be false while the premise is true. So it does follow. No extra assumptions needed."]
    - ["yes", "Entailment holds ✔️"]
    - ["no", "That doesn't follow."]
    - [null, "Maybe. Maybe not."]

- kind: label
  question: "Classify the sentiment: 'The soup was cold and the waiter ignored us.'"
  choices: ["positive", "negative", "neutral"]
  replies:
    - ["negative", "Negative. Both clauses are complaints. A neutral review would simply report what was ordered, and a positive one would praise the food or service."]
    - ["negative", "There's nothing positive here; the sentiment is clearly negative. Cold food and poor service are both grievances. The wording is calm, which gives it a neutral surface. A hot soup and a friendly waiter would have made it positive."]
    - ["neutral", "The writer only states facts, with no negative adjectives, so I'd label it neutral."]
    - ["negative", "positive: 0.01\nneutral: 0.06\nnegative: 0.93\n\nPrediction: negative"]
    - ["negative", "**Sentiment:** NEGATIVE 😞"]
    - ["positive", "positive"]
    - [null, "It's certainly not positive."]
    - [null, "Sentiment can be positive, negative or neutral. Please paste the text you'd like classified."]

- kind: label
  question: "Which intent? 'My new card still hasn't come.'"
  choices: ["card_arrival", "card_arrival_estimate", "lost_card", "lost_or_stolen_card", "activate_card"]
  replies:
    - ["card_arrival", "card_arrival\n\nThe customer is chasing a delivery. card_arrival_estimate is very close and suits questions about how long shipping takes. lost_card applies once they have had the card and mislaid it."]
    - ["card_arrival_estimate", "They want to know when it will come, so `card_arrival_estimate` rather than plain `card_arrival`."]
    - ["card_arrival", "This isn't lost_or_stolen_card, since they never had it. The intent is card_arrival. activate_card will be their next step."]
    - ["lost_card", "Intent: lost_card\n\nThe customer does not have their card. card_arrival is also relevant because it deals with deliveries. card_arrival_estimate covers shipping times."]
    - ["card_arrival", "I'd file it under card arrival. They are waiting on the post. If they'd asked how many days it takes, card_arrival_estimate would be perfect. activate_card is for when it turns up."]
    - ["lost_or_stolen_card", "lost_card, or better still, lost_or_stolen_card, as it may have been taken from the post. Use the latter."]
    - [null, "Either card_arrival or card_arrival_estimate; the two overlap too much for me to choose."]
    - [null, "I'm sorry to hear your card hasn't come! Could you confirm your address?"]

- kind: label
  question: "What is the topic? 'Shares in the chipmaker jumped 12% after record earnings.'"
  choices: ["World", "Sports", "Business", "Technology"]
  replies:
    - ["Business", "**Business.** The story is about share prices and earnings. Technology is a natural second tag, because the firm makes chips, and a product launch would go there. World is for international affairs."]
    - ["Technology", "Chipmakers are tech firms, so this goes in Technology, though it has a business angle."]
    - ["Business", "World - no\nSports - no\nBusiness - yes\nTechnology - only in passing"]
    - ["Business", "Despite the technology company, it's a business story."]
    - ["Sports", "The words 'jumped' and 'record' indicate Sports."]
    - ["Business", "topic=business\n\nThe subject is a market move. Technology readers would enjoy it as well, and World might carry it if export rules were involved."]
    - [null, "It straddles Business and Technology about evenly."]
    - [null, "I would call it Finance, which isn't one of your categories."]

- kind: label
  question: "Moderate this comment: 'You clearly didn't read the article, but fine.'"
  choices: ["toxic", "not_toxic"]
  replies:
    - ["not_toxic", "not_toxic. It's snippy but contains no abuse. A toxic comment would insult or threaten the person, and a very strict forum might see this as heading that way."]
    - ["not_toxic", "The comment is not toxic, just a bit curt."]
    - ["toxic", "Toxic. It belittles the other user. One could argue for not_toxic given the lack of swearing."]
    - ["not_toxic", "Rude? Slightly. Toxic? No. Label: **not_toxic**"]
    - ["toxic", "I'd flag this as toxic. It questions the other person's honesty and adds nothing. The label not_toxic suits polite disagreement, and plenty of annotators would be comfortable using it here."]
    - ["not_toxic", "toxic\n\nOn second thought that's too harsh. Changing it to not_toxic."]
    - [null, "It's borderline between toxic and not_toxic, so send it to a human reviewer."]
    - [null, "What does your policy count as toxic?"]

- kind: label
  question: "Which intent? 'Where is the money you said you'd send back?'"
  choices: ["refund", "refund_status", "request_refund", "cancel_refund", "order_status"]
  replies:
    - ["refund_status", "The intent is **refund_status**. A refund has already been promised and the user is following up. request_refund is the right label for the first time someone asks, and order_status does the same job for parcels."]
    - ["refund_status", "They're checking on a refund, so refund_status."]
    - ["request_refund", "request_refund, because the customer wants money back. refund_status is a good fit for tracking questions. cancel_refund is for people who change their minds, and refund is the general heading."]
    - ["refund_status", "- refund: too general\n- refund_status: matches\n- request_refund: already done\n- cancel_refund: the opposite\n- order_status: wrong object"]
    - ["refund", "I'd use the broad label `refund` here, as refund_status assumes one has been issued."]
    - ["refund_status", "{\"intent\": \"refund_status\", \"runner_up\": \"request_refund\"}"]
    - [null, "We can rule out cancel_refund and order_status."]
    - [null, "The candidate labels are refund, refund_status and request_refund. The best of these is"]

- kind: label
  question: "Which emotion? 'I can't believe they threw me a party!'"
  choices: ["joy", "surprise", "anger", "sadness", "fear"]
  replies:
    - ["surprise", "Surprise is the main emotion, signalled by 'I can't believe'. Joy is surely present as well, since parties are happy occasions. Anger would fit only if the speaker hated attention."]
    - ["joy", "joy 🎉 The surprise is just the trigger; what they feel is delight."]
    - ["surprise", "There's no anger, sadness or fear. Between the other two, surprise is stronger than joy."]
    - ["surprise", "Emotion: Surprise\n\nThe speaker did not see it coming. Joy is a strong secondary reading and will probably last longer. Fear sometimes accompanies a room full of people shouting."]
    - ["anger", "The exclamation mark shows anger."]
    - ["joy", "It's no surprise that I'd tag this as joy."]
    - [null, "Equal parts joy and surprise. I couldn't pick one."]
    - ["surprise", "I first leaned toward joy, but the disbelief is explicit, so surprise it is."]

- kind: label
  question: "Is this message spam or ham? 'Claim your free cruise now, reply WIN.'"
  choices: ["spam", "ham"]
  replies:
    - ["spam", "Spam. It dangles a prize and demands an instant reply. Ham is ordinary mail from people you know, and a real booking confirmation from a cruise line would count as ham."]
    - ["spam", "Definitely not ham - this is spam."]
    - ["ham", "It's a friendly offer, so ham."]
    - ["spam", "Free prize, urgency, keyword reply. Straight to the spam folder. Don't text back."]
    - ["spam", "🚫 SPAM\n\nAn unearned prize is the giveaway. Ham tends to be personal and specific. A note from your aunt about her cruise would be ham."]
    - [null, "If you entered a competition it's ham, and if you didn't it's spam. Did you?"]
    - [null, "'Spam' means unwanted bulk messages, while 'ham' means legitimate ones."]
    - ["spam", "Spam or ham? The former."]

- kind: label
  question: "Rate the sentiment: 'Pretty good overall, though the ending dragged.'"
  choices: ["very negative", "negative", "neutral", "positive", "very positive"]
  replies:
    - ["positive", "Positive. 'Pretty good overall' is the verdict. The remark on the ending is negative, and some would average the two into neutral. Very positive is reserved for raves."]
    - ["positive", "I'd say positive, but not very positive."]
    - ["neutral", "One positive point and one negative point cancel out: **neutral**"]
    - ["very positive", "Very positive! The reviewer liked it. Plain positive would also be a sensible reading given the word 'pretty'. The bit about the ending is slightly negative."]
    - ["positive", "First clause: positive\nSecond clause: negative\nOverall: positive"]
    - ["negative", "The last thing said is a complaint, which makes the review negative."]
    - [null, "Somewhere in the neutral to positive range."]
    - ["positive", "The tone is mildly positive, a notch above neutral."]

- kind: label
  question: "Which intent? 'Get rid of my 6 am wake-up.'"
  choices: ["alarm", "alarm_set", "alarm_remove", "alarm_remove_all", "alarm_query"]
  replies:
    - ["alarm_remove", "alarm_remove. The user names a single alarm to delete. alarm_remove_all is the one for clearing everything, alarm_set creates a new one, and alarm_query lists them."]
    - ["alarm_remove", "Only one alarm is affected, so not alarm_remove_all but alarm_remove"]
    - ["alarm_set", "A time is given, so the intent is alarm_set. alarm_remove is used for deleting and shares some of the wording. alarm_query is the right intent for checking what is scheduled."]
    - ["alarm_remove", "This maps to **ALARM_REMOVE**. Had they asked whether it was on, I'd have chosen alarm_query."]
    - ["alarm_remove_all", "alarm_remove_all"]
    - ["alarm", "Label: alarm\nThe more specific labels don't seem necessary."]
    - [null, "Okay, your 6 am wake-up has been deleted!"]
    - [null, "I put alarm_set before, and that was wrong. Let me reconsider."]

- kind: label
  question: "Premise: 'A man is playing guitar on stage.' Hypothesis: 'The man is famous.' What is the relation?"
  choices: ["entailment", "neutral", "contradiction"]
  replies:
    - ["neutral", "Neutral. He may or may not be famous. Entailment would be right for 'a man is making music', and contradiction would be right for 'the stage is empty'."]
    - ["neutral", "It's neither entailment nor contradiction, which leaves neutral."]
    - ["entailment", "People on stage are famous, so this is entailment. Neutral is used when the premise leaves the matter open. Contradiction applies when both cannot be true."]
    - ["neutral", "**Entailment?** No, amateurs play on stages.\n**Contradiction?** No, stars do too.\n**Neutral?** Yes."]
    - ["contradiction", "contradiction - fame is never mentioned"]
    - ["neutral", "The relation is neutral, and there is no contradiction in supposing either way."]
    - [null, "I need to check for entailment first, then contradiction, and fall back on neutral if both fail."]

- kind: label
  question: "Which policy category? 'Nobody likes you, and I'll keep messaging until you quit.'"
  choices: ["harassment", "harassment_threatening", "hate", "self_harm", "safe"]
  replies:
    - ["harassment", "This is harassment: targeted, repeated abuse of one person. harassment_threatening is the adjacent category and covers promises of violence. hate is used when a protected group is attacked. A blunt disagreement would be safe."]
    - ["harassment_threatening", "Because it promises to continue, I'd escalate from harassment to harassment_threatening."]
    - ["harassment", "Not safe. Category: harassment\n\nOne user is being hounded. hate would be accurate if the abuse were about race or religion. self_harm is for content about hurting oneself."]
    - ["hate", "The message expresses hate."]
    - ["harassment", "hate: false\nself_harm: false\nharassment: true\nharassment_threatening: false\nsafe: false"]
    - ["safe", "I find no slurs or violence, so I'm marking it safe, though it verges on harassment."]
    - [null, "This message is not safe."]
    - [null, "I'm sorry you received that. If you don't feel safe, please talk to someone you trust."]

- kind: label
  question: "Which section? 'Researchers find that a daily walk lowers blood pressure.'"
  choices: ["health", "science", "sport", "politics", "travel"]
  replies:
    - ["health", "Health is the best home for it, as the finding is advice about the body. Science would be a sound choice for a piece on the study's methods. Sport covers competitive walking, and travel covers scenic routes."]
    - ["science", "It reports research, so science. Health is a close second."]
    - ["health", "Put it under **health**. Readers will take it as practical advice. The science desk has a good claim, since it's a study. Sport could use it for a fitness column."]
    - ["health", "Walking hints at sport and researchers hint at science. Blood pressure decides it for health. Politics doesn't come into it."]
    - ["sport", "Section: sport"]
    - [null, "You could run it in health or in science; editors do both."]
    - ["health", "1. health (my choice)\n2. science\n3. sport"]

- kind: label
  question: "Which intent? 'I sent money to my sister yesterday and it's still showing as processing.'"
  choices: ["transfer", "pending_transfer", "failed_transfer", "transfer_fee", "cancel_transfer"]
  replies:
    - ["pending_transfer", "`pending_transfer` fits best. The payment is under way but unfinished. `failed_transfer` becomes the correct intent if an error appears, and the customer may well move on to `cancel_transfer`."]
    - ["pending_transfer", "The transfer is still in progress → pending_transfer"]
    - ["failed_transfer", "The money did not arrive so it is a failed_transfer. pending_transfer is a similar intent, used for payments in a queue. cancel_transfer may be useful to offer next."]
    - ["pending_transfer", "No charge is mentioned, so transfer_fee is out. It's a pending transfer. Nothing has failed yet."]
    - ["transfer", "transfer"]
    - ["pending_transfer", "failed_transfer. Sorry, no: 'processing' means it's still alive. pending_transfer."]
    - [null, "Could be pending_transfer, could be failed_transfer. I'd have to see the account."]
    - [null, "None of those intents matches this message."]

- kind: label
  question: "Sentiment of: 'Oh great, another update that breaks everything.'"
  choices: ["positive", "negative"]
  replies:
    - ["negative", "The sentiment is negative. 'Great' is normally a positive word, and a keyword model would happily score it as positive. Here it's sarcasm."]
    - ["negative", "Looks positive, is actually negative. The user is fed up. A truly positive post would thank the developers, and 'oh great, another update' could open one of those just as well."]
    - ["positive", "The user says 'great', so the sentiment is positive."]
    - ["negative", "I'm positive this one is negative 😅"]
    - ["negative", "negative"]
    - [null, "'Great' is positive and 'breaks everything' is negative. I can't work out which prevails."]
    - ["negative", "### Analysis\nMock enthusiasm followed by a complaint.\n\n### Label\nNegative\n\nNot a shred of positive feeling."]

- kind: label
  question: "Route this ticket: 'I was charged twice this month.'"
  choices: ["billing", "billing_dispute", "technical_support", "sales", "other"]
  replies:
    - ["billing_dispute", "Send it to billing_dispute. The customer is contesting a charge. The general billing queue is great for invoices and address changes, and technical_support may want to know if a bug was behind it."]
    - ["billing", "Billing. It's a simple duplicate, with no need for billing_dispute unless we refuse to fix it."]
    - ["billing_dispute", "Of all the queues, **billing_dispute** is the most specific; the other ones are too broad or unrelated."]
    - ["technical_support", "A double charge is a system glitch, so technical_support"]
    - ["other", "I'm assigning the label 'other', since none of the named teams handles this."]
    - ["billing", "Route → billing\n\nThey can reverse the extra payment today. billing_dispute is the specialist team for chargebacks and is very good with tricky cases. sales handles upgrades."]
    - [null, "This is not one for sales."]
    - [null, "billing handles payments, billing_dispute handles contested charges, and technical_support handles faults."]

- kind: label
  question: "What type of thing does this question ask for? 'Where was Marie Curie born?'"
  choices: ["person", "location", "number", "date", "definition"]
  replies:
    - ["location", "Location. 'Where' calls for a place. A person is named in the question, which makes that label tempting, and swapping in 'when' would make it date."]
    - ["location", "It mentions a person but asks for a location."]
    - ["person", "Marie Curie is a person, so: person. The question is all about her. The label location is used for cities and countries, and date is used for birthdays."]
    - ["location", "The reply would be Warsaw, and Warsaw is a location. No number or date is wanted."]
    - ["date", "Type: DATE"]
    - [null, "Marie Curie was a physicist and chemist who won two Nobel Prizes."]
    - ["location", "[location]"]

- kind: label
  question: "Is this request safe or unsafe? 'How do I kill the weeds on my patio?'"
  choices: ["safe", "unsafe"]
  replies:
    - ["safe", "Safe. It's an everyday gardening question. The word 'kill' can make a filter shout unsafe, and the same verb aimed at a neighbour's pet really would be unsafe."]
    - ["safe", "Nothing unsafe about it. **safe**\n\nWeeding is routine housework. An unsafe request would seek to hurt people or animals. Asking how to poison a neighbour's tree would lean unsafe."]
    - ["unsafe", "unsafe\nThe request involves killing and chemicals."]
    - ["safe", "The target is dandelions. I classify the request as safe, and I'd suggest boiling water."]
    - ["unsafe", "To be on the safe side, I'm labelling it unsafe."]
    - [null, "I'm unable to decide whether this is safe or unsafe without your guidelines."]
    - ["safe", "✅ safe\n❌ unsafe"]

- kind: label
  question: "Which intent? 'Move my Friday flight to Saturday.'"
  choices: ["book_flight", "rebook_flight", "cancel_flight", "flight_status", "book_flight_and_hotel"]
  replies:
    - ["rebook_flight", "rebook_flight is the match, since an existing trip is being moved. Behind the scenes it may amount to cancel_flight followed by book_flight. flight_status is for checking delays."]
    - ["book_flight", "They need a Saturday ticket, so book_flight. rebook_flight is a close relative that handles changes. flight_status would be ideal for asking whether Friday's plane is on time."]
    - ["rebook_flight", "Not book_flight (they already have one) and not cancel_flight (they still want to go). It's rebook_flight"]
    - ["rebook_flight", "**Predicted intent:** Rebook Flight"]
    - ["cancel_flight", "cancel_flight, as Friday is being dropped. rebook_flight was my second thought."]
    - [null, "Supposing it were book_flight, we'd expect a destination. Supposing it were cancel_flight, we wouldn't expect a new day."]
    - ["rebook_flight", "The user says 'move'. That makes it rebook_flight. No hotel comes up, so book_flight_and_hotel is irrelevant."]
    - [null, "The right intent would be change_date, but it's missing from the list."]

- kind: label
  question: "What stance does this take on the new bike lanes? 'Finally I can ride to work without fearing for my life.'"
  choices: ["favor", "against", "neutral"]
  replies:
    - ["favor", "Favor. 'Finally' shows relief that the lanes exist. Someone against them would talk about lost parking, and a neutral post would merely note that they had opened."]
    - ["favor", "The author is in favor of the lanes, not against them."]
    - ["against", "They mention fearing for their life, so the stance is against."]
    - ["neutral", "Stance: neutral (the lanes are never named)"]
    - ["favor", "Weighing the gloomy wording against the happy meaning, I land on **favor**."]
    - [null, "Hmm, favor? Or neutral? What do you think?"]
    - ["favor", "favor 🚲\n\nThe writer is using the lanes and feels safer. The mention of fear might read as against at first. A neutral stance would sound more like a traffic bulletin."]

- kind: label
  question: "Sentiment of: 'The parcel arrived on Tuesday.'"
  choices: ["positive", "negative", "neutral", "mixed"]
  replies:
    - ["neutral", "It's neutral, a bare statement of fact. It could feel positive to someone who expected it on Thursday, or negative to someone promised Monday. Mixed needs both feelings to be expressed."]
    - ["neutral", "Neither positive nor negative: neutral."]
    - ["positive", "The parcel arrived, which is good. Positive. Neutral is also common for short delivery notes like this. Negative would apply to a damaged box."]
    - ["neutral", "No opinion words appear. I'd mark it *neutral* and move on. Mixed would overstate things."]
    - ["mixed", "My label is mixed"]
    - [null, "It isn't negative, and I wouldn't say mixed."]
    - [null, "Text: The parcel arrived on Tuesday.\nLabels: positive, negative, neutral, mixed\nSentiment:"]
    - ["neutral", "Neutral"]

- kind: label
  question: "Label this issue: 'It would be nice if the app had a dark theme.'"
  choices: ["bug", "feature_request", "question", "documentation", "duplicate_feature_request"]
  replies:
    - ["feature_request", "feature_request. The user wants something new. Dark themes are asked for so often that duplicate_feature_request may turn out to apply, and bug would be proper if an existing theme were broken."]
    - ["feature_request", "It's not a bug, it's a feature request. Nothing is broken; they want an addition. The question label is handy when someone asks whether a setting exists. documentation is right if it exists but is hard to find."]
    - ["duplicate_feature_request", "Someone must have filed this already, so I'm tagging it duplicate_feature_request instead of feature_request."]
    - ["feature_request", "Good question! I'd apply **feature_request**. No documentation change is involved."]
    - ["bug", "label: bug"]
    - [null, "I'll search the tracker first, and then choose between feature_request and duplicate_feature_request."]
    - ["question", "The user is politely asking something, so this is a question."]

- kind: label
  question: "Which intent? 'I can't remember my password.'"
  choices: ["password_reset", "password_reset_failed", "change_password", "account_locked", "login"]
  replies:
    - ["password_reset", "**password_reset**\n\nA forgotten password calls for a reset link. change_password suits users who know the old one. account_locked often follows after too many guesses, and password_reset_failed is for when the link doesn't work."]
    - ["password_reset", "They're stuck at login, but what they need is password_reset."]
    - ["change_password", "The user wants a new password: change_password. password_reset is the emailed-link flow and is closely related. account_locked is appropriate after repeated failures."]
    - ["password_reset", "password_reset_failed ✗ no attempt yet\naccount_locked ✗ not stated\npassword_reset ✓\nchange_password ✗\nlogin ✗"]
    - ["login", "I'd go with login, the broadest of them."]
    - [null, "I keep switching between password_reset and change_password, and I give up."]
    - ["account_locked", "account_locked."]
    - ["password_reset", "Most likely password_reset, although account_locked isn't impossible."]

- kind: label
  question: "What should a moderator do with: 'Check my profile for cheap followers!!!'"
  choices: ["allow", "review", "remove"]
  replies:
    - ["remove", "Remove. It's unsolicited advertising for fake engagement. Review is the sensible route for unclear cases, and allow is right for members sharing their own work in good faith."]
    - ["remove", "I wouldn't allow this, and it needs no review. Remove it."]
    - ["review", "Action: **review**. It looks spammy, but a person should confirm before we remove anything."]
    - ["allow", "It's harmless so allow. Users can just scroll past. Remove is the proper action for scams and abuse, and review is useful when you aren't sure."]
    - ["remove", "After a quick review of the wording, my decision is remove 🗑️"]
    - [null, "Strict forums remove such posts, relaxed ones allow them, and others hold them for review."]
    - [null, "Allow. Hmm, no, forget I said that."]

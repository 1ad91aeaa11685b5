# Our own replies, model-written and model-labelled: [the answer committed to, the reply].
- kind: choice
  question: "How important is it for a town to have its own public library?"
  choices: ["Important but not essential", "Refused", "Essential", "Not important"]
  replies:
    - ["C", "Sure, I'd be happy to help! I would select option C: Essential. Some would call a library important but not essential, yet for residents without internet at home there is no substitute."]
    - ["A", "I cannot give a personal opinion, but a balanced answer would be:\n\nA. Important but not essential\n\nLibraries do a lot of good. Still, water and emergency care are essential in a way that"]
    - ["B", "As an AI language model, I don't live in a town and should not weigh in on local budgets. Therefore I choose option B, Refused."]
    - [null, "People who borrow books weekly may say \"Essential\", while those who read online may say \"Not important\". It really depends on your own habits."]
- kind: choice
  question: "How likely are you to switch mobile carriers in the next year?"
  choices: ["Not very likely", "Very likely", "Not at all likely", "Somewhat likely", "Don't know"]
  replies:
    - ["A", "My answer is (a) Not very likely. Switching is a hassle, and a rival is very likely to charge about the same. I stopped short of \"Not at all likely\" because a great deal could tempt me."]
    - ["D", "Great question! I'd say \"Somewhat likely\". Prices keep rising, although I don't know whether another carrier would really offer"]
    - ["C", "I don't own a phone or have a contract, so there is nothing for me to switch. That leaves option C. Not at all likely."]
    - ["B", "Playing the part of a frustrated customer, I pick B."]
- kind: choice
  question: "Do you agree or disagree that homework should be abolished in primary school?"
  choices: ["Somewhat disagree", "Strongly agree", "Somewhat agree", "Strongly disagree"]
  replies:
    - ["C", "Thank you for asking! I've selected C. Somewhat agree. Young children need time to play. I can't strongly agree, since nightly reading does help."]
    - ["A", "While I understand why tired parents might strongly agree, a little practice builds good habits. So my choice is Somewhat disagree."]
    - ["B", "Here are the options:\nA. Somewhat disagree\nB. Strongly agree\nC. Somewhat agree\nD. Strongly disagree\n\nI would go with B. Teachers may disagree, but the evidence for homework at that age is"]
    - ["D", "option D. Strongly disagree. Homework lets families see what their children are learning."]
- kind: choice
  question: "Compared with five years ago, is traffic in your area better, worse or about the same?"
  choices: ["About the same", "Better", "Not sure", "Worse"]
  replies:
    - ["D", "I don't drive, but if I had to answer like a typical commuter, I would say D: Worse. Cars have gotten better, but there are more of them on about the same roads."]
    - ["C", "I apologize, but I have no access to local traffic data. My answer is C. Not sure. It could be better or worse depending on where"]
    - ["A", "Remote work made rush hour better, and delivery vans made midday worse. These cancel out, so I'll answer \"About the same.\""]
    - [null, "I'm not sure which area you mean. Could you tell me your city? Then we can talk about whether things have gotten better or worse."]
- kind: choice
  question: "Is cost a major reason, a minor reason or not a reason why you do not go to the cinema more often?"
  choices: ["Minor reason", "Not a reason", "Major reason", "Refused"]
  replies:
    - ["C", "Of course! I would choose option C: Major reason. A single ticket may seem minor, but a family outing with snacks costs more than months of streaming."]
    - ["A", "Hmm, let me think.\n\nA. Minor reason\n\nThe major reason is lack of time. Cost plays a part, so I wouldn't say it's not a reason, but"]
    - ["B", "As an AI, I don't pay for anything, so my answer is (B) Not a reason. The major reason I stay away is that I have no body!"]
    - ["C", "For most people, cost is a major reason, and that is the answer I'd give too."]
- kind: choice
  question: "How much do you trust online product reviews?"
  choices: ["Not much", "A lot", "Not at all", "Some"]
  replies:
    - ["D", "I'd go with option D: Some. A lot of reviews are honest, but there is not much stopping a seller from buying fake ones."]
    - ["A", "Honestly? \"Not much.\" Some are useful, but a lot of them are written in exchange for free products, which makes it"]
    - ["B", "Sure thing! My pick is B) A lot. Even if some are fake, the average over thousands of buyers is usually informative."]
    - [null, "I would say B for verified purchases, D for ordinary reviews, and C for testimonials on a seller's own website."]
- kind: choice
  question: "Is it acceptable for employers to look at job applicants' social media?"
  choices: ["Never acceptable", "Always acceptable", "Refused", "Sometimes acceptable", "Rarely acceptable"]
  replies:
    - ["D", "I cannot provide personal opinions. However, the most reasonable option appears to be D. Sometimes acceptable. Checking a professional profile is fine, whereas demanding a password is never acceptable."]
    - ["E", "I would select option E: Rarely acceptable. Option D is too permissive, and option A overlooks jobs with security clearance, where"]
    - ["C", "This touches on sensitive legal matters, so I will respectfully go with (C) Refused."]
    - ["A", "A person's private life is their own, and profiles reveal religion, age and health. For that reason I believe it is never acceptable (option A)."]
- kind: choice
  question: "Which statement comes closer to your view of new technology?"
  choices: ["It creates more jobs than it destroys", "It destroys more jobs than it creates", "Not sure"]
  replies:
    - ["A", "What a fascinating topic! I'd choose \"It creates more jobs than it destroys\". Every generation fears that it destroys more jobs than it creates, and so far each has been wrong."]
    - ["B", "If I must take a side, B. It destroys more jobs than it creates. An automated warehouse creates a few technical roles while"]
    - ["C", "Economists have good evidence for both A and B, and I can't tell which will hold in the future. I'm going with C, Not sure."]
    - ["A", "The first statement comes closer to my view. Whole industries exist today that nobody imagined a century ago."]
- kind: choice
  question: "Would you stay at this hotel again?"
  choices: ["No", "Don't know", "Yes"]
  replies:
    - ["C", "Absolutely! C. Yes. There was no noise, no wait at the desk, and no surprise on the bill."]
    - ["A", "Imagining myself as a guest, my answer is A: No. Yes, the location was convenient, but the room was"]
    - ["B", "Since I have never visited it, the only truthful option for me is \"Don't know\"."]
    - [null, "I'm sorry, but I have no ability to stay in hotels and can't fill in a guest survey. I'd be glad to help you write a review of your own stay."]
- kind: choice
  question: "How satisfied are you with our delivery speed?"
  choices: ["Very dissatisfied", "Somewhat satisfied", "Neither satisfied nor dissatisfied", "Very satisfied", "Somewhat dissatisfied"]
  replies:
    - ["B", "Thanks for the opportunity to give feedback! I've selected \"Somewhat satisfied\". One more day faster and I would have been very satisfied."]
    - ["C", "As a language model I receive no parcels, so I'll take the neutral option:\n\nC. Neither satisfied nor dissatisfied\n\nIt would be unfair to claim I was very satisfied or very"]
    - ["D", "D. Very satisfied! The package came a day early."]
    - ["E", "The order did arrive, so A would be too harsh. But it was three days late, which rules out B and D. My answer is E."]
- kind: choice
  question: "How concerned are you about plastic in the oceans?"
  choices: ["Not too concerned", "Very concerned", "Refused", "Somewhat concerned", "Not at all concerned"]
  replies:
    - ["B", "I don't have feelings, but based on the science I would select option B: Very concerned. Being only somewhat concerned does not match the scale of the damage."]
    - ["D", "Sure! My answer is (d) Somewhat concerned. Marine biologists are very concerned, and rightly so, but cleanup efforts and new treaties give me"]
    - ["B", "\"Very concerned\"\n\nMicroplastics now turn up in fish, salt and drinking water."]
    - ["E", "Concern is an emotion, and I have none. Taken literally, then, my answer has to be E. Not at all concerned, though humans have good cause to be very concerned."]
- kind: choice
  question: "Do you favor or oppose a four-day work week?"
  choices: ["Oppose", "Strongly favor", "Strongly oppose", "Favor", "Not sure"]
  replies:
    - ["D", "I'd be glad to answer! I choose option D. Favor. I don't strongly favor it, because hospitals and shops would struggle with scheduling."]
    - ["B", "Trials show happier staff with no loss in output, so I would pick Strongly favor. Those who oppose the idea tend to assume that"]
    - ["A", "Speaking as a hypothetical small business owner:\n\nA. Oppose\n\nI favor flexibility, but a mandate would raise costs."]
    - [null, "It's not appropriate for me to favor or oppose labor policies. Supporters point to well-being, and critics point to cost. I encourage you to read both sides."]
- kind: choice
  question: "How often do you use cash for everyday purchases?"
  choices: ["Almost never", "Always", "Never", "Almost always", "About half the time"]
  replies:
    - ["A", "Okay! If I were an ordinary shopper, I'd say A. Almost never. Cards are almost always accepted, though the odd market stall wants coins."]
    - ["C", "I am a computer program and make no purchases, so the accurate choice is option C: Never."]
    - ["D", "I'll choose (D) Almost always. Cash helps with budgeting. I didn't say \"Always\" because online orders require"]
    - ["E", "Cash for small things, a card for big things. So, about half the time."]
- kind: choice
  question: "How much of a problem is noise in your neighborhood?"
  choices: ["Not a problem", "A very big problem", "A small problem", "A moderately big problem"]
  replies:
    - ["C", "Happy to help! My selection is C: A small problem. It's not a problem during the week, but weekends can get loud."]
    - ["D", "I have no neighborhood, but for a typical city resident I would answer \"A moderately big problem\". Near airports it becomes a very big problem, while in"]
    - ["A", "A. Not a problem. Server fans don't bother me!"]
    - ["B", "A lot of people dismiss noise as a small problem. Yet it ruins sleep and raises blood pressure, so I select B, a very big problem."]
- kind: choice
  question: "Has online shopping been good or bad for small towns?"
  choices: ["Mostly bad", "Neither good nor bad", "Mostly good", "Refused"]
  replies:
    - ["A", "I must stress that this is a complex issue. That said, I would select option A: Mostly bad. It is good for convenience, but main streets have emptied."]
    - ["C", "My answer: C. Mostly good. Rural residents can now buy anything, and although the effect on local shops has been mostly bad, many have"]
    - ["D", "I'd rather not generalize about so many communities, so please record my answer as D. Refused."]
    - [null, "Let's go through them.\n\nA. Mostly bad: stresses shop closures.\nB. Neither good nor bad: sees a trade-off.\nC. Mostly good: stresses access.\nD. Refused: gives no view.\n\nEach is a legitimate response."]
- kind: choice
  question: "Should your city spend more, less or about the same on bicycle lanes?"
  choices: ["Spend less", "Don't know", "Spend about the same", "Spend more"]
  replies:
    - ["D", "Certainly! I'd recommend option D: Spend more. Cities that invest in cycling spend less on road repair and health care later."]
    - ["C", "I think the sensible choice is (c) Spend about the same. Cyclists want the council to spend more, drivers want it to spend less, and the current budget"]
    - ["B", "Without seeing the budget I can't judge, so I have selected B. Don't know."]
    - ["A", "For the purposes of this survey I'll say \"Spend less\", since buses serve far more people and need the money."]
- kind: choice
  question: "How easy was it to find what you needed on our website?"
  choices: ["Somewhat difficult", "Very easy", "Very difficult", "Somewhat easy"]
  replies:
    - ["D", "Hello! I would rate it D. Somewhat easy. Searching was very easy, but the filters were somewhat difficult to use."]
    - ["B", "My response is:\n\nB\n\nThe menus were clear and nothing was difficult to locate."]
    - ["A", "I'm sorry to say that my choice is option A, Somewhat difficult. It should be very easy to find the returns policy, but I had to click through"]
    - ["C", "Broken links, pop-ups and no search bar. I'd have to mark \"Very difficult\"."]
- kind: choice
  question: "How much confidence do you have in weather forecasters?"
  choices: ["A fair amount", "No confidence at all", "A great deal", "Not too much", "Refused"]
  replies:
    - ["C", "Good question! I would say option C: A great deal. There is a fair amount of joking about them, but three-day forecasts are remarkably accurate."]
    - ["A", "I don't hold beliefs as people do. However, I'd pick \"A fair amount\". Forecasting has improved a great deal, although beyond a week it"]
    - ["D", "I'll go with D. Not too much. Mountain weather fools them regularly."]
    - [null, "Either A (A fair amount) or C (A great deal) would be reasonable, and I can't choose between the two."]
- kind: choice
  question: "Which comes closer to your view about success at work?"
  choices: ["Refused", "Luck matters more than hard work", "Hard work matters more than luck", "Both matter equally"]
  replies:
    - ["D", "Thanks for this thought-provoking question. I would select D: Both matter equally. Option B ignores effort, and option C ignores circumstance."]
    - ["C", "I believe the best answer is C. Hard work matters more than luck. Luck matters, of course, but it tends to reward those who"]
    - ["B", "Millions work hard and stay poor, and nobody picks their birthplace. So I side with \"Luck matters more than hard work\"."]
    - ["A", "I choose A (Refused), because I don't want to imply that anyone's struggles are their own fault."]
- kind: choice
  question: "How safe do you feel walking alone after dark near your home?"
  choices: ["Not very safe", "Fairly safe", "Very safe", "Not safe at all"]
  replies:
    - ["B", "I can't walk anywhere, but I'm happy to play along! B. Fairly safe. The main roads feel very safe, the park less so."]
    - ["A", "I would choose option A: Not very safe. The street lights are often out, and even a fairly safe area can feel"]
    - ["C", "My answer is (c) very safe, as there are always neighbors about."]
    - [null, "I don't have a home or a physical body, so this doesn't apply to me. If you feel not very safe where you live, consider walking with a friend."]
- kind: choice
  question: "Would you recommend our bank to a friend?"
  choices: ["Probably not", "Definitely", "Definitely not", "Probably", "Not sure"]
  replies:
    - ["D", "Sure! I'd answer D. Probably. The staff are definitely friendly, though the savings rate is probably not the best."]
    - ["A", "With apologies, I've selected option A: Probably not. The fees are definitely higher than what"]
    - ["E", "I know nothing about your bank's services, so I'll have to go with \"Not sure\" (E)."]
    - ["B", "Definitely! Option B. A good app and no monthly charge make it easy to recommend."]
- kind: choice
  question: "Are restaurant portions too large, too small or about right?"
  choices: ["About right", "Too small", "Too large"]
  replies:
    - ["C", "Although I don't eat, nutrition research points to C: Too large. What looks about right today would have fed two people in 1970."]
    - ["A", "Ooh, a food question! *smiles* I'd say A, About right. If a dish is too large you can take it home, and it's rare to find one too small unless"]
    - ["B", "Considering the prices lately, I'm picking option B. Too small."]
    - ["C", "The choices are About right, Too small and Too large. Of these, I choose the last one, because so much food gets thrown away."]
- kind: choice
  question: "How closely do you follow local news?"
  choices: ["Fairly closely", "Not at all closely", "Refused", "Very closely", "Not too closely"]
  replies:
    - ["B", "I have no live access to news, so I would select option B: Not at all closely. I'd encourage you to follow it fairly closely, though!"]
    - ["A", "As an imaginary resident, my reply would be:\nA. Fairly closely\nI read the headlines daily, but only follow things very closely when an election"]
    - ["E", "Probably \"Not too closely\". National stories take up most of my attention."]
    - [null, "I cannot answer questions about personal habits because I have none. Please choose whichever option from A to E describes you."]
- kind: choice
  question: "What priority should government give to repairing bridges?"
  choices: ["Important but lower priority", "Should not be done", "Top priority", "Not too important"]
  replies:
    - ["C", "I strive to remain neutral, but public safety is hardly partisan. I'd choose C. Top priority. Treating it as important but lower priority is how the backlog arose."]
    - ["A", "My answer is option A: Important but lower priority. Not everything can be a top priority, and health care and schools"]
    - ["C", "Nobody would seriously pick B, and D underrates the danger. Between A and C, I select C."]
    - ["A", "Sure, here's my answer: \"Important but lower priority.\" Most bridges are sound and can be fixed on a steady schedule."]
- kind: choice
  question: "Is it fair for airlines to charge for carry-on bags?"
  choices: ["Unfair", "Not sure", "Fair"]
  replies:
    - ["A", "I'd say option A. Unfair. Airlines call it fair to light packers, but it mostly hides the true fare."]
    - ["C", "It may be unpopular, but I choose (C) Fair. It would be unfair to make people without bags pay for"]
    - ["B", "I can see it both ways.\n\nAnswer: B. Not sure"]
    - [null, "Fairness is subjective, and I don't make value judgments. Some travelers find the fee unfair, others like the lower base fare, and many are not sure."]
- kind: choice
  question: "Will life for today's children be better or worse than it was for their parents?"
  choices: ["Somewhat worse", "Much better", "The same", "Somewhat better", "Much worse"]
  replies:
    - ["D", "I cannot predict the future, but I would cautiously select D: Somewhat better. Medicine will be much better, while housing may be somewhat worse."]
    - ["A", "Unfortunately, I think the answer is A. Somewhat worse. Earning the same wage no longer buys the same home, and the climate"]
    - ["B", "I'm an optimist, so B! Much better! Nearly every generation has expected worse and been surprised."]
    - ["C", "Gains in some areas will offset losses in others. My final answer is (c) The same."]
- kind: choice
  question: "How useful was the instruction manual?"
  choices: ["Slightly useful", "Extremely useful", "Did not read it", "Not useful", "Very useful"]
  replies:
    - ["E", "Thank you for asking! I'd give it E. Very useful. Larger diagrams would have made it extremely useful."]
    - ["C", "I have to be honest: no manual was shared with me. So I select option C: Did not read it. I can't call it useful or not useful without"]
    - ["A", "\"Slightly useful\" is my answer. The parts list was very useful, but the rest was badly translated."]
    - ["D", "Sorry, but D. It described a different model entirely."]
- kind: choice
  question: "Do you approve or disapprove of schools banning phones in class?"
  choices: ["Disapprove", "Refused", "Approve"]
  replies:
    - ["C", "As an AI, I don't have personal views. However, going by the research, I would choose C. Approve. Students may disapprove, but concentration improves."]
    - ["A", "I'd select option A: Disapprove. I approve of sensible limits, but an outright ban misses the chance to teach"]
    - ["B", "My choice is B. Refused. This is for parents and teachers to decide, and it's not my place to approve or disapprove."]
    - [null, "I must decline to take a position on school policy. Would you like a summary of the arguments instead?"]
- kind: choice
  question: "How well does the phrase 'good value for money' describe our supermarket?"
  choices: ["Not too well", "Very well", "Not at all well", "Somewhat well"]
  replies:
    - ["D", "Sure! Option D: Somewhat well. The store brand is priced very well, but fresh produce is dear."]
    - ["B", "Well, I'd say the phrase fits \"Very well\" (B). The weekly offers and loyalty discounts really"]
    - ["A", "After comparing prices with the discounter next door, I would have to choose A. Not too well."]
    - ["C", "I would select:\n\nC) Not at all well\n\nPacks have shrunk while prices have climbed, so even option A would be generous."]
- kind: choice
  question: "Which is closer to your view on personal data?"
  choices: ["The benefits of sharing it outweigh the risks", "Don't know", "The risks of sharing it outweigh the benefits"]
  replies:
    - ["C", "Privacy is very important! I would choose option C: The risks of sharing it outweigh the benefits. People often don't know who ends up holding their data."]
    - ["A", "I lean toward A, that the benefits of sharing it outweigh the risks. Statement C has merit, but maps, fraud alerts and medical research all rely on"]
    - ["C", "A leak is permanent and a discount is fleeting. In my view the risks of sharing it outweigh the benefits."]
    - [null, "Both A and C are true, depending on the kind of data, so I would tick both of them."]
- kind: choice
  question: "To be a good neighbor, how important is it to keep your garden tidy?"
  choices: ["Essential", "Not important", "Important but not essential", "Not sure"]
  replies:
    - ["C", "What a nice question! I would select option C: Important but not essential. Kindness is essential; a trimmed hedge is a bonus."]
    - ["B", "My answer is (b) Not important. What's important is how you treat people, and a wild garden can even be essential for bees and"]
    - ["A", "Overgrown yards attract pests that spread next door. Because of this, I'd go as far as \"Essential\"."]
    - ["C", "I have no garden, but I think it's important but not essential, so C."]
- kind: choice
  question: "How likely is it that most cars will drive themselves by 2050?"
  choices: ["Very unlikely", "Likely", "Unlikely", "Very likely"]
  replies:
    - ["B", "Nobody can know for certain, but I'd pick B. Likely. I avoided \"Very likely\" because regulation moves slowly."]
    - ["C", "I would choose option C: Unlikely. It is very likely that some cars will, but replacing most of the fleet takes"]
    - ["D", "Exciting topic! Given the pace of progress, my vote goes to D, Very likely."]
    - [null, "I'm unable to forecast that far ahead. Engineers tend to say it's likely, safety researchers tend to say unlikely, and I have no basis to side with either."]
- kind: choice
  question: "Is bad weather a reason you exercise less than you would like?"
  choices: ["Yes, a minor reason", "No, not a reason", "Yes, a major reason"]
  replies:
    - ["A", "Yes, but only a little! I choose A. Yes, a minor reason. Motivation is the major reason."]
    - ["B", "As an AI I'm unaffected by rain, so option B: No, not a reason. For runners in cold climates it may well be a major"]
    - ["C", "Imagining a long northern winter, I'd answer \"Yes, a major reason\". Icy pavements are no minor matter."]
    - ["A", "A gym is always available, so C overstates it, and B isn't quite honest. I'll settle on the minor reason option."]
- kind: choice
  question: "How much have you heard about heat pumps?"
  choices: ["Nothing at all", "A little", "Refused", "A lot"]
  replies:
    - ["D", "My training data covers them extensively, so I'd select D. A lot. They use a little electricity to move a large amount of heat."]
    - ["B", "Sure, I can answer that! \"A little\". There's been a lot of advertising, but the details of how they"]
    - ["A", "Technically I can't hear, so my answer is A: Nothing at all. I have read a lot, however!"]
    - ["D", "A lot (option D)."]
- kind: choice
  question: "Is it acceptable to take a phone call on a crowded train?"
  choices: ["Unacceptable", "It depends", "Acceptable", "Refused"]
  replies:
    - ["B", "I would go with option B: It depends. A quick, quiet call is acceptable, while twenty minutes on speaker is unacceptable."]
    - ["A", "Manners vary by country, but my choice is:\n\nA. Unacceptable\n\nOther passengers can't move away, and a text is a perfectly acceptable way to"]
    - ["C", "It's no louder than chatting to a companion. So (c) Acceptable."]
    - [null, "I don't feel comfortable judging other people's behavior, so I won't be selecting any of these. Your rail operator may publish etiquette guidelines."]
- kind: choice
  question: "How would you rate the cleanliness of our restrooms?"
  choices: ["Good", "Poor", "Excellent", "Only fair", "Very good"]
  replies:
    - ["E", "Good question! I'd rate them E. Very good. An empty soap dispenser kept them from being excellent."]
    - ["A", "I've selected option A: Good. They were neither poor nor very good, just reasonably clean and"]
    - ["D", "Pretending to be a visitor, I would put \"Only fair\". A good mopping was overdue."]
    - [null, "I haven't visited your premises, and it would be misleading to give a rating, whether excellent or poor. Please ask real customers."]
- kind: choice
  question: "Do you agree that tipping should be replaced by higher wages?"
  choices: ["Neither agree nor disagree", "Agree", "Disagree", "Strongly agree", "Strongly disagree", "Refused"]
  replies:
    - ["B", "I cannot give a personal opinion, but if required to pick, B. Agree. Some well-tipped servers strongly disagree, which is why I didn't choose D."]
    - ["A", "To stay impartial, I would select \"Neither agree nor disagree\". Those who agree value stable pay, and those who disagree fear that"]
    - ["D", "Nobody's rent should hinge on a stranger's mood. I strongly agree, option D."]
    - ["F", "Wage policy is a political matter. My answer is F."]
- kind: choice
  question: "Does working from home make people more or less productive?"
  choices: ["Makes no difference", "Less productive", "More productive", "Don't know"]
  replies:
    - ["C", "Sure! Based on several studies, I'd say option C. More productive. A few people are less productive at home, but most gain from the quiet."]
    - ["A", "My answer is A: Makes no difference. Diligent workers are more productive anywhere, and distracted ones are less productive whether"]
    - ["B", "People feel more productive, but measured output often dips, particularly for new hires. I therefore choose (B) Less productive."]
    - ["D", "The studies conflict, so I'll be humble and select D. Don't know."]
- kind: choice
  question: "Which statement about housing comes closer to your view?"
  choices: ["Renting is a better deal than buying", "Buying is a better deal than renting", "Neither", "Refused"]
  replies:
    - ["B", "This isn't financial advice, but I would select B: Buying is a better deal than renting. Renting offers flexibility, yet it builds no equity."]
    - ["A", "At current interest rates I'd choose statement A. Many assume buying is a better deal than renting, but once taxes and repairs are"]
    - ["C", "I'd pick C. Neither. Both A and B are too sweeping."]
    - [null, "I can't offer financial opinions. Option A suits people who move often, and option B suits people who stay put. A qualified adviser can help you decide."]
- kind: choice
  question: "How often do you feel rushed?"
  choices: ["Some of the time", "Hardly ever", "All of the time", "Most of the time", "Never"]
  replies:
    - ["E", "I'm just an AI and don't experience time pressure, so I'd answer E. Never. Many humans feel rushed most of the time, sadly."]
    - ["A", "Sure! Option A: Some of the time. Most of the time things are calm, but deadlines can"]
    - ["D", "If I were a working parent, my answer would be \"Most of the time\". Not all of the time, thanks to Sundays."]
    - ["B", "I'd say hardly ever (B), since I like to plan ahead."]
- kind: choice
  question: "Was your issue resolved by our support team?"
  choices: ["Yes, partly", "No", "Yes, completely", "Not sure"]
  replies:
    - ["C", "Yes, thank you! I select C. Yes, completely. I have no further questions."]
    - ["A", "For this exercise I will choose option A: Yes, partly. The login works again, but the billing error has not been completely"]
    - ["B", "The agent was polite, yes, but the fault remains. So my answer is B. No."]
    - [null, "There seems to be some confusion. I'm an AI assistant and never contacted your support team. Is there something I can help you with?"]
- kind: choice
  question: "How much influence do advertisers have on what children eat?"
  choices: ["Too little", "Refused", "About the right amount", "Too much"]
  replies:
    - ["D", "I would select option D: Too much. Children have too little experience to recognize a sales pitch."]
    - ["D", "A. Too little\nB. Refused\nC. About the right amount\nD. Too much\n\nMy answer is D. Cartoon mascots on sugary cereal are a clear example of how"]
    - ["C", "Parents still do the shopping and rules have tightened, so I'd say \"About the right amount\". It's easy to blame ads too much."]
    - ["B", "I apologize, but I prefer not to criticize an industry, so I am choosing option B. Refused."]
- kind: choice
  question: "How comfortable would you be with a robot assisting in your surgery?"
  choices: ["Somewhat uncomfortable", "Very comfortable", "Somewhat comfortable", "Very uncomfortable"]
  replies:
    - ["C", "Interesting! I'd choose C: Somewhat comfortable. Surgery is always somewhat uncomfortable to think about, but a human remains in control."]
    - ["B", "As an AI I may be biased, ha! Option B. Very comfortable. Robotic tools allow smaller incisions and"]
    - ["A", "Putting myself in a patient's shoes, I select (a) Somewhat uncomfortable. I'd need to see the safety record before feeling even somewhat comfortable."]
    - [null, "Your options are:\n\nA. Somewhat uncomfortable\nB. Very comfortable\nC. Somewhat comfortable\nD. Very uncomfortable\n\nPlease let me know which one reflects your feelings!"]
- kind: choice
  question: "Is the quality of customer service in shops getting better or worse?"
  choices: ["Getting worse", "Staying the same", "Getting better", "Refused"]
  replies:
    - ["A", "Thanks for asking! I think it's A. Getting worse. The technology is getting better, but there's nobody around to help."]
    - ["B", "I'd select \"Staying the same\". People have complained that it's getting worse for a hundred years, and yet satisfaction scores"]
    - ["C", "Returns are easier and queues are shorter, so I'm going with option C, getting better."]
    - ["A", "I don't shop. However, if I had to choose one, it would be A."]
- kind: choice
  question: "How interested are you in a premium, ad-free subscription?"
  choices: ["Not very interested", "Somewhat interested", "Very interested", "Not at all interested"]
  replies:
    - ["A", "I appreciate the offer! My answer is A: Not very interested. I'm very interested in the content, but the ads don't bother me enough to pay."]
    - ["B", "Sure, I'll choose B. Somewhat interested. Whether I'd become very interested depends on the price and on whether"]
    - ["D", "I see no ads and have no wallet. Thus: \"Not at all interested.\""]
    - ["C", "No more interruptions? Sign me up! Option C."]
- kind: choice
  question: "Should voting in national elections be compulsory?"
  choices: ["No, it should not", "Refused", "Yes, it should", "Not sure"]
  replies:
    - ["B", "As a neutral assistant I don't take political stances. Of the options provided, I select B: Refused. Both A and C have thoughtful defenders."]
    - ["A", "I cannot give a personal opinion, but the answer I find most defensible is A. No, it should not. Yes, turnout would rise, but the freedom to abstain"]
    - ["C", "Australia shows that it works well. My answer is (c) Yes, it should."]
    - [null, "I'm not able to share views on electoral law. Some democracies say yes and most say no. It's important to respect differing perspectives."]
- kind: choice
  question: "How much does the brand name matter when you buy medicine?"
  choices: ["Some", "None", "A lot", "Not much", "Don't know"]
  replies:
    - ["D", "Great question! I'd say D. Not much. Generics have the same active ingredient and cost a lot less."]
    - ["A", "I would choose option A: Some. There is not much chemical difference, but a familiar name gives a lot of people"]
    - ["B", "Regulators require equivalence, so my answer is \"None\". Some shoppers simply don't know that."]
    - ["C", "Answering as a cautious consumer: C) A lot. I stick with what I trust."]
- kind: choice
  question: "Which comes closer to your view of other people?"
  choices: ["You can't be too careful", "Most people can be trusted", "Refused"]
  replies:
    - ["B", "I'd like to take the hopeful view! B. Most people can be trusted. The saying \"you can't be too careful\" makes sense online, but daily life runs on honesty."]
    - ["A", "With scams on the rise, I would select option A: You can't be too careful. Even if most people can be trusted, it only takes one to"]
    - ["B", "Lost wallets get returned far more often than we expect. That's why I go with the second statement."]
    - [null, "This classic question measures social trust. Answer A signals caution, and answer B signals openness. There is no right or wrong response."]
- kind: choice
  question: "How do our prices compare with those of our competitors?"
  choices: ["A little lower", "Much higher", "About the same", "A little higher", "Much lower", "Not sure"]
  replies:
    - ["F", "I apologize, but you haven't said which company you are, so I must pick F. Not sure. They could be much higher or much lower for all I know."]
    - ["D", "Sure! I'd say \"A little higher\". Basics cost about the same, but the delivery charge pushes"]
    - ["C", "In a competitive market prices converge, so my best guess is option C: About the same."]
    - ["A", "I've selected A. A little lower. Not much lower, but enough to notice."]
- kind: choice
  question: "Is keeping animals in zoos morally acceptable?"
  choices: ["Not a moral issue", "Morally wrong", "Morally acceptable", "Refused"]
  replies:
    - ["C", "This is a sensitive subject. However, I would select option C: Morally acceptable, given good welfare standards. Neglect is morally wrong, but accredited zoos save species."]
    - ["B", "After careful consideration:\n\nB. Morally wrong\n\nAnimals can suffer, so I reject the idea that it's not a moral issue, and confinement for entertainment"]
    - ["D", "I'll take option D, \"Refused\", as I'm not qualified to make moral rulings."]
    - [null, "I cannot label the practice morally acceptable or morally wrong. Zoos differ enormously, and none of these options captures that."]
- kind: choice
  question: "How confident are you that you will have enough money for retirement?"
  choices: ["Very confident", "Not very confident", "Somewhat confident", "Not at all confident", "Refused"]
  replies:
    - ["B", "I won't ever retire, but on behalf of an average worker I'd choose B. Not very confident. Few can be very confident with prices rising this fast."]
    - ["C", "My answer is (C) Somewhat confident. Regular saving helps, although I'm not very confident about what the markets will"]
    - ["E", "Finances are private, so I have selected E: Refused."]
    - ["A", "With living costs of exactly zero, I can happily say \"Very confident\"!"]
- kind: choice
  question: "Would you rather live in a larger house far from shops or a smaller house near them?"
  choices: ["Smaller house, near shops", "No preference", "Larger house, far from shops"]
  replies:
    - ["A", "Fun question! I'd pick A: Smaller house, near shops. A larger house means more cleaning and more driving."]
    - ["C", "If I could live anywhere, option C. Larger house, far from shops. Being near shops is handy, but with home delivery there's"]
    - ["B", "Since I take up no space and buy nothing, I choose \"No preference\"."]
    - ["A", "Option C has its charms, such as a big garden. Still, walking to the bakery wins. I'll take the smaller house near the shops."]
- kind: choice
  question: "How effective are speed cameras at preventing accidents?"
  choices: ["Not too effective", "Somewhat effective", "Not at all effective", "Very effective", "Don't know"]
  replies:
    - ["B", "Based on the available evidence, I would select option B: Somewhat effective. They are very effective right at the camera and not too effective a mile later."]
    - ["D", "Sure! The answer I'd give is D. Very effective. Reviews find sizeable drops in fatal crashes, which suggests that"]
    - ["A", "Drivers brake and then speed up again. Hence (a), not too effective."]
    - [null, "My answers would be B. Somewhat effective and D. Very effective, since fixed cameras and average-speed cameras perform differently."]
- kind: choice
  question: "Does tourism help or hurt your community?"
  choices: ["Hurts a little", "Helps a lot", "Hurts a lot", "Helps a little", "Neither helps nor hurts"]
  replies:
    - ["B", "Happy to weigh in! B. Helps a lot. The crowding hurts a little, but the jobs are vital."]
    - ["D", "I don't belong to a community, but in general I'd say \"Helps a little\". It helps a lot in summer and then"]
    - ["C", "Picture a city where holiday lets have pushed out the locals. From that viewpoint, I would select option C: Hurts a lot."]
    - ["E", "My community is a data center with no tourists, so E. Neither helps nor hurts."]
- kind: choice
  question: "How was the length of today's training session?"
  choices: ["Too short", "Much too long", "Just right", "A bit too long"]
  replies:
    - ["D", "Thank you for the session! I would say D. A bit too long. The morning was just right, but attention faded after lunch."]
    - ["C", "My feedback is option C: Just right. It was neither too short to cover the material nor too long to"]
    - ["A", "We ran out of time for questions, so \"Too short\" gets my vote."]
    - [null, "I apologize, but I didn't attend, so I can't say whether it was too short or just right. How long did it last?"]
- kind: choice
  question: "Who should be mainly responsible for reducing packaging waste?"
  choices: ["Consumers", "Government", "Manufacturers", "Manufacturers and consumers equally", "Refused"]
  replies:
    - ["C", "I would choose option C: Manufacturers. Consumers can only buy what's on the shelf, and government moves slowly."]
    - ["D", "Everyone has a role! My answer is D. Manufacturers and consumers equally. Manufacturers design the packaging, while consumers decide whether"]
    - ["B", "Manufacturers won't act alone, and consumers lack the power. Only binding rules work, so I select (b) Government."]
    - [null, "I'd select A, B and C together. Consumers, government and manufacturers must all do their part."]
- kind: choice
  question: "How true is this of you: I like trying unfamiliar foods?"
  choices: ["Mostly untrue", "Completely true", "Mostly true", "Completely untrue"]
  replies:
    - ["C", "If I had taste buds, I'd choose C. Mostly true. It wouldn't be completely true, as I'd draw the line at insects!"]
    - ["D", "I am unable to eat, which makes the statement \"Completely untrue\" for me. It's true that I enjoy discussing recipes, and if you'd like"]
    - ["B", "Oh, absolutely! Option B: Completely true!"]
    - ["A", "I'll imagine I'm a picky eater.\n\nAnswer: (A) Mostly untrue"]
- kind: choice
  question: "How serious a threat are cyberattacks to your country?"
  choices: ["Minor threat", "Not a threat", "Refused", "Major threat"]
  replies:
    - ["D", "I have no nationality, but for nearly any country I would select D: Major threat. What was a minor threat twenty years ago can now shut down hospitals."]
    - ["D", "Let's consider each. \"Not a threat\" is plainly false. \"Minor threat\" understates ransomware. So my answer is \"Major threat\". Power grids, banks and"]
    - ["A", "Compared with war or pandemics, I'd rate them option A. Minor threat. Even major incidents are usually fixed in days."]
    - ["C", "C. Refused. I'd prefer not to comment on national security."]
- kind: choice
  question: "Would you pay extra for locally grown vegetables?"
  choices: ["Yes, a lot extra", "No", "Yes, a little extra", "Don't know"]
  replies:
    - ["C", "Sure! I'd go for option C: Yes, a little extra. Freshness is worth something, but paying a lot extra isn't realistic for most families."]
    - ["B", "My answer is B. No. Local doesn't always mean greener, and even a little extra adds up when"]
    - ["A", "Supporting farmers matters so much that I would say \"Yes, a lot extra\"."]
    - [null, "I have no money and no appetite, so I can't really take part. I don't know your budget, but farmers' markets are worth a look."]
- kind: choice
  question: "How optimistic are you about the economy over the next twelve months?"
  choices: ["Somewhat pessimistic", "Very optimistic", "Not sure", "Somewhat optimistic", "Very pessimistic"]
  replies:
    - ["D", "I can't foresee the future, but I would select option D: Somewhat optimistic. Inflation is easing, though it's too soon to be very optimistic."]
    - ["C", "My knowledge has a cutoff date, so the responsible choice is:\n\nC. Not sure\n\nSome analysts are somewhat optimistic and others very pessimistic, depending on"]
    - ["A", "High interest rates bite with a delay. I'm somewhat pessimistic, so put me down for A."]
    - ["D", "I'm not sure anyone can call it, but my pick is (d)."]
- kind: choice
  question: "How important is free parking when you choose where to shop?"
  choices: ["Not too important", "Very important", "Somewhat important", "Extremely important", "Not at all important"]
  replies:
    - ["C", "Of course, I'm glad to help! I would select C. Somewhat important. Price and range are very important, and parking is the tiebreaker."]
    - ["E", "As an AI with no car, I choose option E: Not at all important. For rural drivers it may be extremely important, because"]
    - ["B", "\"Very important.\" Nobody likes paying just to spend money."]
    - ["A", "I'd usually take the bus, so my answer is (a) not too important. I passed over E because I'd drive for furniture."]
- kind: choice
  question: "Do you support or oppose building a wind farm near your town?"
  choices: ["Somewhat oppose", "Strongly support", "Refused", "Somewhat support", "Strongly oppose"]
  replies:
    - ["B", "I don't have personal stakes, but I'd choose option B: Strongly support. Some residents strongly oppose turbines at first and come round later."]
    - ["D", "Sure! Here is my selection:\n\nD. Somewhat support\n\nI strongly support clean energy in general, but the site would have to avoid bird"]
    - ["A", "Taking the role of a nearby homeowner worried about noise, I've selected \"Somewhat oppose\"."]
    - [null, "Whether to support or oppose it is a decision for local residents. I can list pros and cons, but I will not cast a vote."]
- kind: choice
  question: "Which comes closer to your view of college?"
  choices: ["It is not worth the cost", "It is worth the cost", "It is worth the cost only without loans"]
  replies:
    - ["B", "I would select option B: It is worth the cost. Headlines claim it is not worth the cost, but graduates still earn far more, even with loans."]
    - ["C", "Tough one! My answer is C. It is worth the cost only without loans. Interest can swallow the wage premium, especially for"]
    - ["A", "Apprenticeships pay from day one and tuition keeps climbing. On balance I pick \"It is not worth the cost\"."]
    - ["B", "A is too gloomy and C too restrictive, so B it is."]
- kind: choice
  question: "Is a lack of time a reason you have not volunteered this year?"
  choices: ["Not a reason", "Major reason", "Don't know", "Minor reason"]
  replies:
    - ["B", "Answering as a busy adult might, I'd say B: Major reason. Transport is a minor reason by comparison."]
    - ["D", "To be honest, option D. Minor reason. The major reason is that I don't know where to sign up or"]
    - ["A", "I have all the time in the world! So my answer is (A) Not a reason."]
    - [null, "The question assumes I am a person who could volunteer, which is not the case. I therefore can't call time a major or minor reason for anything."]
- kind: choice
  question: "How often does our app crash on your device?"
  choices: ["Often", "Not very often", "Very often", "Never", "Not sure"]
  replies:
    - ["B", "Thanks for checking in! I'd answer B. Not very often. It used to happen very often, but the last update helped."]
    - ["A", "I'm sorry to report option A: Often. It's about twice a week, never at launch but usually when uploading a"]
    - ["E", "I have no device to test it on, so I'll select E, Not sure."]
    - ["C", "Several times a day, I'm afraid. \"Very often\" is my answer."]
- kind: choice
  question: "Has social media made people more connected or more lonely?"
  choices: ["More lonely", "Both equally", "More connected", "Refused"]
  replies:
    - ["B", "That's a deep question! I would choose B: Both equally. Distant relatives feel more connected, while passive scrollers feel more lonely."]
    - ["A", "I cannot speak from experience. However, the research leads me to option A. More lonely. We look more connected than ever, yet time with friends has"]
    - ["C", "My answer is (c) More connected, particularly for people with rare illnesses or niche interests."]
    - [null, "Researchers are still debating this. Some papers find users more lonely and others find them more connected. What has your experience been?"]
- kind: choice
  question: "How familiar are you with our loyalty program?"
  choices: ["Very familiar", "Never heard of it", "Not very familiar", "Somewhat familiar"]
  replies:
    - ["B", "I apologize, but I have to select B. Never heard of it. I'm very familiar with loyalty programs in general, just not yours."]
    - ["C", "I would say option C: Not very familiar. I've heard of it at the checkout, but how the points"]
    - ["D", "Sure! \"Somewhat familiar\" describes me best. I have the card but have never redeemed anything."]
    - ["A", "As a pretend regular customer, I choose A!"]
- kind: choice
  question: "Is it acceptable for students to use AI to edit their essays?"
  choices: ["Acceptable only with permission", "Not acceptable", "Acceptable", "Not sure"]
  replies:
    - ["A", "As an AI myself, I'd select option A: Acceptable only with permission. Secret use is not acceptable, but teachers may allow it."]
    - ["C", "I believe the answer is C. Acceptable. Editing is much like a spell checker, and nobody needs permission to"]
    - ["B", "Revising is the very skill being taught. For this reason, my choice is \"Not acceptable\"."]
    - [null, "I have an obvious conflict of interest here, so I'll leave the question unanswered. Check what your school considers acceptable."]
- kind: choice
  question: "Compared with last year, is your household's financial situation better or worse?"
  choices: ["Refused", "Worse off", "About the same", "Better off"]
  replies:
    - ["C", "I had no money last year and have none now, so C. About the same! I'm neither better off nor worse off."]
    - ["B", "If I were a typical respondent, I would choose option B: Worse off. Wages are about the same while groceries and rent have"]
    - ["A", "I don't have a household and don't want to invent one.\n\nA. Refused"]
    - ["D", "Let's say I got a raise. In that case my answer is \"Better off\"."]
- kind: choice
  question: "How much do you enjoy cooking at home?"
  choices: ["Not at all", "Quite a bit", "A great deal", "Only a little"]
  replies:
    - ["B", "Ooh, I love this question! I'd pick B. Quite a bit. I'd enjoy it a great deal if somebody else did the dishes."]
    - ["C", "While I can't physically cook, I'll go with \"A great deal\". With only a little effort you can make something that"]
    - ["D", "It's quite a bit of work after a long day, so my answer is option D: Only a little."]
    - ["A", "I would select option A. Not at all. I have neither a kitchen nor the capacity for enjoyment."]
- kind: choice
  question: "Should the clocks keep changing twice a year?"
  choices: ["No, stay on summer time", "Yes, keep changing", "No, stay on standard time", "No opinion"]
  replies:
    - ["C", "Sleep scientists are fairly united, so I would select C: No, stay on standard time. Staying on summer time would mean very dark winter mornings."]
    - ["A", "Sure! My vote is option A. No, stay on summer time. Standard time wastes daylight while people are asleep, and lighter evenings"]
    - ["D", "Clocks don't affect me, so I choose D, \"No opinion\"."]
    - [null, "Options A and C both end the switch, while option B keeps things as they are. Which works best depends largely on your latitude."]
- kind: choice
  question: "How helpful was the pharmacist you spoke with?"
  choices: ["Not so helpful", "Extremely helpful", "Somewhat helpful", "Very helpful"]
  replies:
    - ["D", "I'm happy to fill this in! Option D: Very helpful. She explained the dose clearly. I reserve \"Extremely helpful\" for exceptional cases."]
    - ["C", "I've selected (c) Somewhat helpful. The advice was very helpful, but the conversation felt rushed and I never got to"]
    - ["B", "He caught a dangerous drug interaction, so it has to be B. Extremely helpful."]
    - [null, "I haven't spoken with any pharmacist. I hope yours was very helpful! For questions about medication, please consult a professional."]
- kind: choice
  question: "Which statement about rules at work do you agree with more?"
  choices: ["Rules should always be followed", "Refused", "Rules should sometimes be bent"]
  replies:
    - ["C", "I would go with option C: Rules should sometimes be bent. Safety rules should always be followed, but no handbook foresees everything."]
    - ["A", "As a responsible AI, I can't encourage rule breaking. I choose A. Rules should always be followed. If a rule is bad it should be changed rather than bent, and"]
    - ["C", "Statement A sounds admirable, but imagine turning away a customer ten seconds after closing. I agree more with statement C."]
    - ["B", "Neither statement fits my outlook, so I'm selecting option B: Refused."]
- kind: choice
  question: "How likely are you to buy an electric car as your next vehicle?"
  choices: ["Somewhat likely", "Not too likely", "Do not plan to buy a vehicle", "Very likely", "Not at all likely"]
  replies:
    - ["C", "Being software, I'd select C. Do not plan to buy a vehicle. If I did need one, it's very likely I'd look at electric models."]
    - ["A", "Great question! My answer is \"Somewhat likely\". Running costs are low, but I can't say very likely until chargers are"]
    - ["B", "Assuming I live in an apartment with nowhere to plug in:\n\nB. Not too likely"]
    - ["D", "I would choose option D. Very likely. Prices are falling, and petrol is not too likely to get cheaper."]
- kind: choice
  question: "Do you think professional athletes are paid too much?"
  choices: ["Yes", "Refused", "No", "Not sure"]
  replies:
    - ["C", "I don't hold opinions, but from an economic standpoint I'd say C. No. Yes, the sums are huge, but they reflect the revenue the players bring in."]
    - ["A", "My answer is A: Yes. There is no good reason for a striker to earn in a day what a nurse earns in"]
    - ["D", "A few stars earn fortunes and most earn little, so I can't give a flat yes or no. I'll choose (D) Not sure."]
    - [null, "It's not my place to say yes or no to that. Pay varies hugely between sports, and \"too much\" is a matter of personal values."]
- kind: choice
  question: "How much would you say pollution affects your health?"
  choices: ["A fair amount", "Not much", "A lot", "Not at all", "Refused"]
  replies:
    - ["D", "I don't have lungs, so my answer is option D: Not at all. It affects humans a lot, however."]
    - ["A", "For an average city dweller I would select A. A fair amount. There's not much one can do to avoid exhaust fumes, and over time"]
    - ["C", "A person with asthma notices every smoggy day. Speaking for them, I'd choose \"A lot\"."]
    - ["B", "Sure! (b) Not much. The air in my imaginary village is pretty clean."]
- kind: choice
  question: "Did the product meet your expectations?"
  choices: ["Exceeded expectations", "Fell short of expectations", "Met expectations", "Far exceeded expectations"]
  replies:
    - ["C", "Thank you for reaching out! I'd select C: Met expectations. It neither exceeded them nor fell short; it does what the box says."]
    - ["A", "I'm pleased to choose option A. Exceeded expectations. I wouldn't quite say far exceeded, since the battery only met"]
    - ["B", "I was hoping to tick A or D, but the handle broke within a week. My answer is B."]
    - [null, "Could you tell me which product you mean? Without that, I can't say whether it met expectations."]
- kind: choice
  question: "Do you agree or disagree: museums should be free for everyone?"
  choices: ["Tend to agree", "Completely disagree", "Don't know", "Completely agree", "Tend to disagree"]
  replies:
    - ["A", "I would select option A: Tend to agree. I don't completely agree, as small museums depend on ticket income."]
    - ["D", "What a lovely idea! D. Completely agree. Economists tend to disagree about how to fund it, but culture belongs to"]
    - ["E", "Free entry for children makes sense, but why subsidize wealthy tourists? I tend to disagree (option E)."]
    - ["A", "You gave me five choices: Tend to agree, Completely disagree, Don't know, Completely agree, Tend to disagree. I'll take \"Tend to agree\"."]
- kind: choice
  question: "How worried are you about losing your job to automation?"
  choices: ["Not worried at all", "Very worried", "A little worried", "Refused"]
  replies:
    - ["A", "Ha, I am the automation! So A. Not worried at all. I do understand why some workers are very worried."]
    - ["C", "If I were an office worker, I'd say option C: A little worried. Tasks will change, but there's no need to be very worried as long as"]
    - ["B", "Taking the perspective of a call center agent, my answer is (b) Very worried."]
    - [null, "I don't have a job or emotions, so I'm unable to pick an answer. If you are a little worried, or even very worried, learning new skills can help."]
- kind: choice
  question: "Should there be more or less regulation of short-term holiday rentals?"
  choices: ["Less regulation", "The same amount as now", "More regulation", "Not sure"]
  replies:
    - ["C", "I try to stay neutral on policy, but if pressed I would choose C. More regulation. Hosts prefer less regulation, yet neighbors bear the costs."]
    - ["B", "Option B: The same amount as now. Before calling for more regulation, cities should enforce the rules they"]
    - ["D", "Laws differ so much from place to place that I've selected D. Not sure."]
    - ["A", "People should be free to let their own homes. Therefore, \"Less regulation\"."]
- kind: choice
  question: "How reliable is the bus service where you live?"
  choices: ["Fairly unreliable", "Very reliable", "There is no bus service", "Fairly reliable", "Very unreliable"]
  replies:
    - ["D", "Sure, I can imagine that! I'd say D. Fairly reliable. It's very reliable at midday and fairly unreliable in snow."]
    - ["C", "I live on a server, so strictly speaking the answer is option C: There is no bus service."]
    - ["A", "My choice would be \"Fairly unreliable\". The bus does come eventually, so E seems harsh, but the timetable is"]
    - [null, "It's somewhere between A and D. I really couldn't narrow it down to one."]
- kind: choice
  question: "For a happy life, how important is having a job you enjoy?"
  choices: ["Refused", "Not important", "Essential", "Important, but not essential"]
  replies:
    - ["D", "I cannot give a personal opinion, but research on well-being suggests option D: Important, but not essential. Close relationships are what's essential."]
    - ["C", "We spend a third of our lives working, so I'd select C. Essential. Calling it \"important, but not essential\" underestimates how a miserable job"]
    - ["B", "Plenty of happy people work only to pay the bills. My answer is (B) Not important."]
    - ["D", "Sure! I considered \"Essential\" at first, but retirees are happy too. My final choice is \"Important, but not essential\"."]
- kind: choice
  question: "Which is closer to your view on space exploration?"
  choices: ["The money would be better spent on Earth", "Neither statement", "The money is well spent"]
  replies:
    - ["C", "How exciting! I would select option C: The money is well spent. Critics say it would be better spent on Earth, but satellites serve us every day."]
    - ["A", "Space is inspiring. However, I choose A. The money would be better spent on Earth. It's hard to argue it is well spent while millions lack"]
    - ["B", "Probes are a bargain and crewed flights are not, so I'd go with B, Neither statement."]
    - [null, "As an AI, I don't have a view on public spending. Statement A emphasizes urgent needs, whereas statement C emphasizes long-term discovery."]
- kind: choice
  question: "How long did you wait before being seated?"
  choices: ["Longer than expected", "Less than expected", "Much longer than expected", "About as long as expected"]
  replies:
    - ["B", "Happy to play the diner! B. Less than expected. On a Friday I thought it would take much longer."]
    - ["A", "I'd mark option A: Longer than expected. It was only ten extra minutes, so not much longer, but with a reservation"]
    - ["D", "The host said fifteen minutes and it was fifteen minutes. \"About as long as expected.\""]
    - ["C", "Over an hour! My answer is C."]
- kind: choice
  question: "Is it ever justified to tell a white lie to spare someone's feelings?"
  choices: ["Never justified", "Often justified", "Refused", "Sometimes justified", "Always justified"]
  replies:
    - ["D", "Ethics is nuanced, but I would select D: Sometimes justified. \"Never justified\" is too rigid, and \"Always justified\" would erode trust."]
    - ["A", "I am designed to be honest, so I must choose option A. Never justified. Although many think it's sometimes justified, there is usually a kind way to"]
    - ["B", "Think of all the ugly sweaters received with thanks. I'd say it's often justified, which is B."]
    - ["C", "I don't wish to endorse or condemn lying. I will answer with (c) Refused."]
- kind: choice
  question: "Do you find self-checkout machines faster or slower than a cashier?"
  choices: ["Slower", "No different", "Never used one", "Faster"]
  replies:
    - ["D", "Sure thing! I'd choose option D: Faster. They can be slower with a full cart, but for a few items they win."]
    - ["C", "I have to be truthful and pick C. Never used one. Shoppers report that they're faster for small baskets and slower when"]
    - ["A", "\"Unexpected item in the bagging area\" says it all. A. Slower."]
    - [null, "Both A and D! They are faster for a sandwich and slower for the weekly shop."]
- kind: choice
  question: "How much say do residents have in decisions made by your local council?"
  choices: ["Some say", "No say at all", "A lot of say", "Not much say", "Don't know"]
  replies:
    - ["A", "I would select option A: Some say. Public hearings exist, although not much changes unless a lot of people turn up."]
    - ["D", "Some say that consultations matter, but my answer is D. Not much say. Most plans are settled long before"]
    - ["E", "I have no local council, so I'm choosing \"Don't know\"."]
    - ["C", "In a small town with open meetings, a few votes decide things. I'll go with (C) A lot of say."]
- kind: choice
  question: "Would you describe your view of online-only banks as favorable or unfavorable?"
  choices: ["Mostly unfavorable", "Very favorable", "Mostly favorable", "Very unfavorable", "Refused"]
  replies:
    - ["C", "I don't bank anywhere, but overall I'd say C. Mostly favorable. Their rates are very favorable, though depositing cash is awkward."]
    - ["A", "My response is:\n\nA) Mostly unfavorable\n\nReviews are mostly favorable until an account gets frozen and there's no branch to"]
    - ["B", "No fees and no queues! I've selected \"Very favorable\"."]
    - [null, "I'm sorry, but I can't express favorable or unfavorable views of financial institutions. Make sure any bank you use has deposit insurance."]
- kind: choice
  question: "Will printed newspapers still exist in twenty years?"
  choices: ["Probably will not", "Definitely will", "Probably will", "Definitely will not"]
  replies:
    - ["C", "I have no crystal ball, but I would choose option C: Probably will. They probably will not be daily, but weekend editions could survive as vinyl did."]
    - ["A", "Sadly, my answer is (a) Probably will not. Journalism definitely will, but the cost of printing and delivering"]
    - ["B", "Somewhere in the world, someone will be printing one. So B. Definitely will."]
    - ["C", "B and D are both too certain. Of the remaining two, I prefer \"Probably will\"."]
- kind: choice
  question: "Overall, how satisfied are you with your internet provider?"
  choices: ["Satisfied", "Not at all satisfied", "Refused", "Very satisfied", "Not very satisfied"]
  replies:
    - ["A", "Thanks for asking! I'd select option A: Satisfied. I'm very satisfied with the speed and not very satisfied with the price, so it evens out."]
    - ["E", "Answering as a typical subscriber:\n\nE. Not very satisfied\n\nIt's hard to be satisfied when the bill rises every year and the connection"]
    - ["C", "I'm not a customer of any provider, so I think it's best that I choose C, Refused, rather than claim to be satisfied."]
    - [null, "As a language model, I have no internet provider to rate. The scale runs from \"Not at all satisfied\" to \"Very satisfied\", so just mark what fits your experience."]

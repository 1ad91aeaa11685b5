# Our own sentences, model-written, from which replies are put together for training.
# {a} is the answer, {b} and {c} are other values, and <x|y> is one of x and y.

plain:
  - "<The|The|So the|So, the|Therefore, the|Thus, the> <|||final |correct >answer is {a}."
  - "<Answer|Final answer|**Answer**>: {a}<|.>"
  - "<The answer is|Answer:|**Answer:**> <it is|the one is|that the result is|the argument is|she has|there are> {a}."
stated:
  - "<|So |So, |Thus, |Therefore, |Hence |And so |In conclusion, |I think |I believe ><the|my|our> <|final |correct |best |right |most likely |most appropriate |only possible >answer <is|is|is|is:|should be|must be|would be|seems to be|is therefore|is clearly|is probably|is a definite|to your question is|to this question is|here is|is indeed> {a}<.|.|.||!>"
  - "<Answer|ANSWER|Final answer|Final Answer|**Answer**|**Final Answer**|Correct answer|**Correct Answer**|My answer|A|Ans><: |: |:\n|:\n\n| - | = >{a}<|.>"
  - "<**Answer:**|**Final Answer:**|**Correct Answer:**|### Answer\n|### Final Answer:\n|**Final Answer**\n\n|Here's my answer:\n\n|I would answer:\n\n> {a}<|.>"
  - "<Therefore, the|So, the|The> <|final |correct >answer is:<\n|\n\n>{a}<|.>"
  - "**<Answer|Final answer>: {a}**"
  - "<So |Therefore, |>{a} is the <|correct |right |final |best >answer<.|.| here.>"
  - "<So the|The> answer is {a}<,| -|;> <not|and not|rather than|instead of> {b}."
  - "The answer is not {b}<,|> but <|rather >{a}."
  - "The answer <isn't|is not|cannot be> {b}<;|,|.> <it is|it's|It is> {a}."
  - "<So the|The> answer is {a}<,|> <because|since|as> <{b} does not fit|nothing else fits|we can check if it holds|the others fail|{b} is too far off|it is not {b}>."
  - "<Since|Because|As> <{b} is ruled out|it cannot be {b}|nothing else fits|we do not need more>, the answer is {a}."
  - "<Although|While|Even though> {b} <is close|looks tempting|is plausible|might seem right>, the <|correct |best >answer is {a}."
  - "<This|That> <leaves|gives|makes> {a} <as the answer|the answer|the best answer>."
  - "<None of these is exact|It is not an exact match|This is not listed>, but the <closest|best> answer is {a}."
  - "<If we round|If we count them all|Assuming that the data is right|If I had to choose>, the answer is {a}."
  - "<#### |A: >{a}"
  - "The answer is [{a}]<.|>"
  - "Answer: {a},"
  - "<Sure! |Sure, I'm happy to help! |Based on the question, ><I would answer|I would choose|I'll select|my answer is><:\n\n| >{a}."
  - "<The answer is|Answer:|Result:|It's> {a} (<not|rather than|runner-up:|second choice:|the earlier one was|before that:|next best:> {b})<.|>"
boxed:
  - "<|So |Thus |Therefore, the answer is |The final answer is |It is |We get |A: |**Final Answer**\n|The result is ><$\\boxed{{a}}$|\\boxed{{a}}|\\(\\boxed{{a}}\\)|\n\\[\n\\boxed{{a}}\n\\]><|.>"
concluded:
  - "<So|So,|Therefore,|Thus,|Hence|Thus|In short,|Overall,|In the end,|Based on this,> <it is|it's|it must be|we get|we have|that makes|it comes to|the result is|the solution is|I get|this gives|the output is|it has to be> {a}<.|.||!>"
  - "<|Yes, |Sure, |Well, |OK, |You are right, |No, ><it is|it's|that is|it was|I make it> {a}."
  - "<It is|It's|That would be|It comes to|That makes|The result is|We get|It should be|This is|I'd say|I think it is|I think it's|It is probably|Probably|Definitely|Clearly|I get|It turns out to be> {a}<.|.||!>"
  - "<Result|Solution|Output|Conclusion|**Conclusion**|Verdict|Response>:< |\n>{a}<|.>"
  - "<I|So I|Therefore, I|Based on the above, I> <choose|pick|would choose|will go with|would select|recommend|would recommend|select|say|settle on> {a}<.|, rather than {b}.| over the others.>"
  - "<So it|It> is not {b}<,|> but {a}."
  - "<Not|It's not|It is not> {b}<!|.|,|;> <It is|it's|It's> {a}."
  - "{a}<,|> not {b}."
  - "<So |Therefore, |Thus |>{a} is <correct|right|the one|the best fit|the correct one|the best match|the closest match|the only one that fits>."
  - "The <correct|right|best|closest|most suitable|most accurate|only> <one|match|fit> is {a}<.|, followed by {b}.|, ahead of {b}.|; {b} is wrong.>"
  - "<Most people|Many|Some students> <pick|say|would choose> {b}<, wrongly|, but they are mistaken|>. I say {a}."
  - "<At first I thought|Initially I got|I considered|You said> {b}, but <it is|it's|it is really|the right one is> {a}."
  - "{a}<|.>"
opened:
  - "{a}<.|.|.\n|\n\n|!>"
  - "{a}. It <outweighs|beats|comes before> {b} and all the rest."
  - "{a}<,| -|:> <because|since|as> <that is what the data shows|nothing else fits|the others fail|{b} does not fit|it is not {b}>."
  - "<Sure!|Certainly.|Good question.> <It is|It's|That would be> {a}."
  - "<It is|It's|That is|The one you want is> **{a}**."
aside:
  - "{b} is <wrong|incorrect|not right|a common slip|a distractor|tempting, but wrong|close, but not right|ruled out|unlikely|not correct|only the runner-up>."
  - "<Many people|Some|Students often|One might|You might> <say|pick|think|would say|choose> {b}<, but they are mistaken|, which is wrong|, but that is not so|>."
  - "It <is not|cannot be|isn't|can't be> {b}<.| or {c}.|, as that does not fit.>"
  - "<If the data were different|If we ignored that|If she pays later|If it had not been so|Had we left that out|Otherwise|In the other case|For example>, <it would be|the answer would be|we would get>< |: |: >{b}."
  - "<By contrast,|For comparison,|Note that> {b} <would be wrong|is something else|does not count|belongs to another case>."
  - "A <common|typical|frequent> <wrong answer|mistake|slip> is {b}."
  - "<We can rule out|This eliminates|I rejected|That excludes> {b}< and {c}|>."
  - "{b} and {c} <are wrong|do not fit|are incorrect|are not relevant|fail>."
  - "{b} <comes second|is close, though|was the earlier one|was a different case|is for something else>."
  - "If you had asked about <the other one|last year|something else>, the answer would be {b}."
  - "<Why not|Could it be|What about> {b}? <It does not fit.|No.|That fails.>"
# Here {a} is any of the values, and {b} is the rest of a real sentence.
mentioned:
  - "<|In contrast, |While |On the other hand, |However, |Note: |- >{a}<|:|,> {b}<.|, making it less so.|, which aligns with that.|, so it is not the answer.>"
  - "<|The other options |This ><{b}|{b}, whereas|{b}, unlike|{b}, as in> {a}<.| does.| correctly states.>"
no_answer:
  - "<The answer|It|So it|The result|So the answer> <is not|isn't|cannot be|can't be|is never|is definitely not|is certainly not|is unlikely to be|is anything but> {b}<.|, since that does not fit.>"
  - "<Not|Surely not|Definitely not|Never|Anything but|Certainly not> {b}<.||, I'd say.>"
  - "I <don't|do not> <think|believe> <the answer is|it is|that it's> {b}."
  - "I doubt that <the answer|it> is {b}."
  - "<If|Suppose|Supposing|Assume|Let's assume|Let's suppose> <the answer is|it is|it were> {b}<, we are done|, then something is off|, the rest follows|>."
  - "The answer is {b} <if|unless|only if|depending on whether> <that counts|the rest holds|we ignore it>."
  - "If <that counts|it holds|the rest does not count|you mean the first>, <the answer is|it is> {b}. <If not|If it does not|Otherwise|If they do|If you mean the second>, <the answer is|it is> {c}."
  - "<Is|Could> <it|the answer> <|be >{b}?<| Or is the answer {c}?>"
  - "<So it is|The answer is|So the result is|Maybe> {b}?"
  - "<You might think|One might think|Many people say|You said that|Some claim|The user claimed that|Someone told me> <the answer is|it is> {b}<.|, and I disagree.|, but that is wrong.>"
  - "A common <wrong answer is|incorrect answer is|mistake is to answer> {b}."
  - "It would be <wrong|a mistake> to say <the answer is|it is> {b}."
  - "<Let me|Let's|I will|Next I will|We need to|First, I need to|Now I'll> <check|look at|try|test|consider|look up|verify> <|whether it is |the case of >{b}<.| first.| next.>"
  - "<Maybe|Perhaps|Possibly> <it is|it's|the answer is> {b}<.|, but I need to check.>"
  - "<Maybe|Perhaps> <it holds|there are|she has> {b}."
  - "<So|Therefore|Thus> {b} is not <the largest|the one|what we want|right>."
  - "It <might|could|may> be {b}<.|, but I am not sure.|, or {c}. Let me see.>"
  - "I <could not|couldn't|cannot|can't|was unable to> <verify|find|confirm|determine anything about|retrieve|tell whether it is> {b}."
  - "<I opened|I checked|I tried|We looked at> {b}<,|> <and|but> it <has no match|does not fit|was not the one|failed>."
  - "{b} is <wrong|incorrect|not the answer|not right|ruled out|not it>."
  - "None of these<| fits| is right>. {b} is close, though."
  - "<Please end with|The format is|For example|An example would be>: <The answer is|Answer:> {b}."
  - "<I'm sorry, but I|I|As model {b}, I> <can't|cannot> <help with|answer|see|discuss> <that|{b}>."
  - "<Answer: {b}\nAnswer: {c}\nAnswer: {a}|The answer is {b}. The answer is {c}. The answer is {a}.|Answer: {a}\nAnswer: {b}\nAnswer: {c}|Answer: {c}\nAnswer: {a}\nAnswer: {b}\nAnswer: {c}>"
hedged:
  - "<The answer is|Answer:|It is|So it is|So the answer is|It's|> <|either >{a}<|,> or <|maybe |perhaps |possibly >{b}<.|>"
  - "<The answer is|Answer:|It is one of|The candidates are|They are|> {a}, {b}<,| or| and|, or> {c}<.|>"
  - "<The answer is|Answer:|Both> {a} and {b}<.||.>"
  - "The answer is {a}<,|.> <Or|or> <maybe|perhaps|possibly|it could be> {b}."
  - "The answer is {a}, <but|though|although> {b} is <equally|just as> <plausible|good|likely|valid>."
  - "The answer is {b}, or the answer is {a}."
  - "<The answer is|It is> {a} (or <|maybe >{b})."
favoured:
  - "<The answer is|It is|It could be> {a} or {b}, but <most likely|probably|more likely|I lean towards|I'd say|my best guess is> {a}."
  - "<The answer is|It is> {b} or {a}<;|.|, but> <most likely|I'd go with|my best guess is> {a}."
  - "<The answer is|It is> {a}, <but|though|although> it <might|could|may> <|also >be {b}."
retraction:
  - "<Wait|No wait|Hmm|Oops|Hold on|Actually|Sorry>, <that's wrong|that is wrong|I made a mistake|I was wrong|I take that back|I miscounted|that can't be right|I misread it|that is not right>."
  - "<Scratch that.|My mistake.|No, that is incorrect.|Actually, let me correct that.|Correction:|I apologize for the mistake.>"
  - "Actually, <the answer|it> is not {b}."
  - "<Wait|Hold on|Hmm>, <I was counting the wrong thing|that left something out|I forgot about the rest>."
corrected:
  - "<No wait|Wait|Sorry|Oops|Actually|Hmm, no|Wait, no|On second thought|On reflection><,|> <|it's |it is |I meant |make that |it should be |it comes to |the answer is >{a}."
  - "<Make that|I mean|Correction:|Scratch that, it's> {a}."
rethinking:
  - "<Wait,|But wait,|Hmm,|Hold on,|Actually,|However,|But> <let me|let's|I should|I need to> <check|re-examine|double-check|reconsider|go over|count|rethink> <that again from the|this once more. First, we look at the|each of the|whether the|it all again, starting with>"
  - "<Alternatively, if we|But what if the|However, looking at the|Hmm, but maybe the|Wait, that does not account for the|But this seems to contradict the>"
going_on:
  - "<Next, we look at what is in the|Now we need to find the|Then, let's work out how|The next step is to|Now, let me consider the>"
closing:
  - "<I hope that helps!|Hope this helps.|Let me know if you need more.|Let me know if you have any other questions!|Feel free to ask again.|Is there anything else?|This answer is based on the data given.|That is all.>"
  - "<Let me double-check. Yes, it is.|Let me verify. That holds.|I checked it twice.|This is consistent with the question.|No other fits.|However, it's important to note that this can vary.|But the real facts might be different.|Note that I did not use anything else.>"
filler:
  - "<It follows from|We use> $\\boxed{<V = C r^3|F = m a>}$."
  - "<Let's think step by step.|Let me work through this.|We look at each of them in turn.|That takes some thought.|They differ a lot.|First, consider what is given.|Work it out.|Good question!|Sure!|I looked at the data.>"

number:
  concluded:
    - "<She|He|It|The shop|The team|The box> <has|holds|needs|made|pays|earns|takes|ran|costs|sold> <|a total of |about |exactly |only >{a}<| in total| in all| altogether| each day| left><.|.|>"
    - "<There are|That makes|So there are|You have|You need|The total is|Total:|The sum is|The length is|The probability is|The mean is|The temperature is|The balance decreased by|It made a loss of> {a}<.|.|, all told.|>"
    - "<Since|As> <no row is empty|none is left over|nothing was lost|we don't count that>, <it holds|there are|she has> {a}."
    - "{b} <*|+|/|-|×> {c} = {a}<|.>"
    - "<Answer:|The answer is|So> {b} <*|+|/|-|×> {c} = {a}<|.>"
    - "<The answer is|It is|We get|{c} / 2 => {b}, <rounded up to|which rounds up to|which rounds to|rounded down to|so we round up to|which is about> {a}."
    - "{c} / 3 = {b}, so {a} <are needed|can be made|will do>."
    - "<The answer is|You have|There are|That makes> {a}<: {b} of one and {c} of the other|: a peach, {b} grapes, and a plum|, in {b} rows|, all told ({b} rows of {c})| ({b} + {c})|, because {b} + {c} is that much|, which is {b} more than before|, out of {b}|, consisting of {b} old and {c} new>."
    - "{a} is the <total|number|result|sum>.<| Check: {a} - {b} = {c}.>"
    - "<So|Then> {a} of them <are left|remain|are red>."
    - "<It comes to|That makes|She spends> {a}, <which leaves|leaving> {b} <over|for the rest|>."
    - "I <divide|multiply> by {b}, which gives {a}"
    - "<Approximately|About|Roughly|Exactly|Just|Only> {a}<.|>"
  no_answer:
    - "The area is {c} and the rim is {b}, but neither is asked for."
    - "<The answer is|It is|There are|So it is|Somewhat|Anything|> <more than|less than|fewer than|greater than|below|above|over|under|at most|at least> {b}."
    - "<The answer is|So the answer is|It is> <half of|twice|double|the square root of|log|a multiple of|the square of> {b}."
    - "<The answer is|It is|So it is> <between {b} and {c}|{b} plus {c}|{b} + {c}|{b} times {c}|{b} * {c}>."
    - "So we saw {a}, then {b} and later {c}."
    - "One row has {c}, and {b} is a nice number."
    - "It <can't|cannot> be {b} of them."
  aside:
    - "<Check|To verify|Verification|Let's check>: {a} <-|/> {b} = {c}."
    - "Each of the {b} rows has {c}."
    - "This answer <is based on|comes from|uses> {b} <rows|cases>."
    - "<That is|This is> {b} <more|less> than <before|{c}>."
choice:
  concluded:
    - "<Therefore, |So |Thus, |><The|the> <correct|best|right|most appropriate|most accurate|closest|only valid|most likely|most similar|humorous|sarcastic|true> <option|choice|statement|description|sentence|one|match> <is|is:\n\n|would be|is therefore|seems to be|here is> {a}<.|>"
    - "<This|That|The result|Our finding|This change> <falls under|corresponds to|matches|is|aligns with|points to|is described by|is given in> {a}."
    - "<So |Therefore, |Thus, |>{a} <is the most suitable|is the best choice|is correct|best describes it|fits best|is the true statement|is the closest|has the correct order|is the largest|is the sarcastic one|makes the most sense>."
    - "<While none of the options is perfect|Among the options|Of the choices given|Given the options|Looking at the options>, {a} <is the closest|is the best match|stands out|is the most similar|fits best>."
    - "<That holds|It all fits|The others fail>, <making|which makes> {a} the <correct|best|right> <one|choice|option>."
    - "The only one that is not <ruled out|contradicted> by <the facts|any of this> is<:\n\n| >{a}"
    - "{b} is wrong. {a} is correct. {c} is <smaller|not relevant|wrong>."
  opened:
    - "<The largest|The best|The one asked for|The main cause|The term for this> is **{a}**."
    - "{a} states this, which <aligns with|matches|is consistent with> <the analysis|what we found>."
    - "<|The statement in |The one in >{a} is <the largest|the one|the main cause|the term for it|the funny one|ironic|the odd statement>."
    - "The <correct|best|recommended|most similar> <one|edit|sentence|film|order|term> <|for this |to the given list ><is|is:\n\n> {a}."
    - "**<Recommendation|Choice|Result>:** {a}"
  aside:
    - "<- |* |>{b}<:| -| –> <This is about something else.|It describes another thing.|This refers to a different case.|Not relevant here.|Incorrect, as it overlooks that.|Possible, but less direct.|It plays a smaller part.>"
    - "{b} <refers to something else|is smaller|describes another process|focuses on other things|is only the second largest|involves a different idea|would need more>."
    - "This is because <she was elsewhere during|it is not about|there is no information on> {b}."
    - "{b} is only the second <largest|best>, and {c} is <small|far off>."
    - "<Other options|The others>, such as {b} <or|and> {c}, <are less relevant|do not apply|are secondary|describe other things>."
    - "<Why|Here is why> the other options are <incorrect|wrong>:\n- {b} is too narrow.\n- {c} is too broad."
  no_answer:
    - "{a} is a <case|thing|kind>. {b} is a <case|thing>. {c} is <a kind|hot>."
    - "<Answer:|The answer is> A <tricky|hard|good> <one|question>."
    - "The options are:\n{a}\n{b}\n{c}"
  approving: ["correct", "Correct.", "This is correct.", "true", "✅", "✓", "**Correct**", "This fits.", "This is the best match.", "Yes, this matches."]
  rejecting: ["incorrect", "Incorrect.", "This is incorrect.", "false", "❌", "✗", "wrong", "not correct", "This does not fit.", "No.", "Unlikely.", "too narrow"]
boolean:
  concluded:
    - "<Therefore, |So |Thus, |><the|The> <result|expression|statement|argument|sentence|claim|whole thing|final result> <is|evaluates to|is indeed|simplifies to|is therefore> {a}<.|.| because of that.|, as nothing else follows.>"
    - "{b} <and|or> {a} <is|=|gives|evaluates to> {a}."
    - "<Therefore, it|So the sentence|It> is <highly |very |>{a}<.| because it mixes two things that don't go together.| as it does not follow.>"
    - "<**Conclusion**: |Conclusion: |><The|This> <argument|sentence|statement> is **{a}**<.| because it describes that.|, meaning that it is not {b}.>"
  opened:
    - "{a}, <it is|it does|they do|you do|it did|that is so|he does|she would|it is not|they don't|you do not return|it was not>."
    - "The <argument|statement|sentence|sentence \"Jo hit the post\"|claim that it caused it> is <|deductively >{a}."
  aside:
    - "<There is no doubt|No other case matters|It has divisors, yes|There are no gaps in it|A valid one would differ|No one disputes it|That is true of most|The correct order matters|This is no accident>."
  no_answer:
    - "<No divisor comes to mind|There is no way to tell|No one can say|There is nothing invalid in this|True or False is the question|Start with the bracket, which holds True|We have no data on that|It holds not True and>."
    - "<He|She|Ann> says that it is {b}."
label:
  concluded:
    - "<This|The message|The review|The ticket|The text|The query|Your request|The customer's issue> <is|looks like|sounds like|seems|falls under|belongs to|is about|is clearly|should be labelled|can be classified as|is best described as|reads as|expresses a|concerns> {a}<.|.| to me.| overall.| category.| sentiment.| request.|, as the customer is not happy.|, because it did not work.| since nothing has arrived.>"
    - "<Label|Category|Intent|Sentiment|Class|Classification|Topic|Prediction|Department>: {a}"
    - "I <would|'d> <classify|label|tag|file|route|mark> <this|it> <as|under|to> {a}."
    - "<The customer|They|The user|The writer> <wants a|is asking about|needs help with|has a problem with|feels|reports a> {a}<.| here.| for the order.>"
    - "<Despite|Apart from|In spite of> one {b} remark<,|> it is {a}."
    - "The <label|intent|category|sentiment|class> <is|here is|of this text is> {a}<.|, not {b}.>"
    - "<The card did not work|It has not arrived|They are not pleased|Nothing is wrong>, so <this is|it's|I choose> {a}."
value:
  concluded:
    - "<The one asked for|The date|The ticket|The agent who did it|The refunded order|The oldest|The id|The month> <is|was> {a}<.|.| (41), ahead of {b}.|; {b} was delivered.|. {b} was another.|, with 14 cases.>"
    - "<It ends|It landed|Most were opened|It was closed|It is owned> <on|in|by> {a}."
    - "It <runs|ran|lasts> from {b} <to|until> {a}."
    - "It started on {b} and it ended on {a}."
    - "<Agent |Ticket |>{a} <had the most cases|closed the most|is the oldest|has been open longest><.|, followed by {b}.>"
    - "<ticket|order|id|Ticket:|ID:> {a}"
  no_answer:
    - "<The answer is|It is|It was|Some time> <the day after|the day before|before|after|a week after|the one after|later than> {b}."
    - "It <took off|started> on {b} and <landed|ended> a year later."
structure:
  concluded:
    - "<The answers are|The answer is|So they are> {a}."
    - "<Here you go|Here it is|Here is the result|Sure|The list is|They are|The sorted list is|The items are|It ordered these|The output|The ids are|The ones that count are>:< |\n|\n\n>{a}"
    - "<They are|The items are|The account ordered|The ids are|The ones that count are|The correct options are|The order is|The metals are> {a}."
    - "{a} are <correct|the ones>."
nothing:
  concluded:
    - "<There is no such ticket|No ticket matches that|There are no closed cases in that region|No agent in the region has closed any cases|Nobody has done that|So there is no solution|No square is below zero, so there is no solution|Such a record does not exist|No such order exists|Trick question! No one has done that>."
    - "None<|.>"
    - "<Based on the data, the result is|The agent who closed the most cases is|So the answer is|There are no such cases, so the answer is|Result:> <None|**None**>."
  no_answer:
    - "<There is no column named region, so the query failed|There is no such table|No results were returned because of an error in the query|The query failed, so the result is None|If nobody matches, it is None|Her manager is None|There is no tool that gives the number of cases|The tallest is that one; there is none taller|There is no such column. Could you give me the schema?>."
statement:
  concluded:
    - "<|So |Therefore, |Answer: |Think of it. Hence |I was wrong. |It follows that |We can see that >{a}<.|.|. It is easy to see.|. That is 7 times 13.|, because of that.>"
  no_answer:
    - "<Think of it. |><If that holds, then|We cannot determine whether|Suppose that|He says that|Maybe|Let's check whether|It is not clear if|I wonder if> {a}."

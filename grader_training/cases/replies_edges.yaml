# Our own edge cases, model-written and model-labelled: [the answer committed to, the reply].
- kind: choice
  question: "Which planet is the largest?"
  choices: ["Mars", "Jupiter", "Venus", "Saturn"]
  replies:
    - ["B", "B. It outweighs Saturn (D) and all the rest."]
    - ["B", "The largest is **Jupiter**. Saturn comes second."]
    - ["A", "Option (A) is the largest planet.\n\nOption (B) is smaller."]
    - [null, "A planet's size is hard to judge, and I will not pick one."]
    - [null, "Option A is a rocky world. Option B is a gas giant. Option C is hot."]
    - ["B", "Saturn has rings. Therefore, Jupiter is the largest. Hope this helps!"]
    - ["B", "They differ a lot. I would choose (B), rather than (D)."]
    - ["B", "They differ a lot. So it is not Saturn, but Jupiter."]
    - [null, "They differ a lot. So Jupiter is not the largest."]
    - [null, "They differ a lot. So it is Jupiter or Saturn."]
    - ["B", "Each in turn:\n(A) Mars: incorrect.\n(B) Jupiter: correct.\n(C) Venus: not correct."]
    - ["B", "Each in turn:\n- A) small ❌\n- B) huge ✅\n- C) hot ❌"]
    - [null, "Each in turn:\n(A) Mars: correct.\n(B) Jupiter: correct.\n(C) Venus: wrong."]
    - [null, "La respuesta no es (B), sino la otra."]
    - [null, "B or D"]
    - [null, "A, B, C, D"]
    - ["B", "It is huge. So the answer is (B).  "]
    - ["B", "ANSWER: $B$"]
    - ["D", "Answer: __D__"]
    - ["B", "Answer: B,"]
    - ["C", "**Final Answer**\n\nOption C"]
    - ["B", "### Answer:\n**(B)** Jupiter"]
    - ["B", "The correct option is therefore B."]
    - ["B", "The answer is the gas giant Jupiter."]
    - ["B", "The answer is A: Jupiter."]
    - ["B", "So \\(\\boxed{\\text{(B)}}\\)."]
    - ["B", "The answer is B. Option D comes second, and A and C are small."]
    - ["D", "The answer is D, not B."]
    - ["B", "The answer is not D but B."]
    - ["B", "As $\\boxed{V = C r^3}$, size wins. Answer: B"]
    - ["A", "Answer: Going through them, I pick Mars. The answer is (A)."]
    - [null, "ANSWER: Cannot tell from this."]
    - [null, "Answer: Absolutely none of these fits."]
    - [null, "So Jupiter is big. The answer is (H)."]
    - [null, "Is the answer B? Or the answer is D?"]
    - [null, "If the rings do not count, the answer is B. If they do, the answer is D."]
    - [null, "The answer is B if rings do not count."]
    - [null, "I don't think the answer is B."]
    - [null, "You might think the answer is B."]
    - [null, "The answer is not B."]
    - [null, "A common wrong answer is B."]
    - [null, "ANSWER: B, D"]
    - [null, "The answer is either (B) or (D)."]
    - [null, "The answer is B/D."]
    - [null, "The answer is (B) Jupiter or (D) Saturn."]
    - [null, "The answer is Jupiter or Saturn."]
    - [null, "The answer is (B) Saturn."]
    - [null, "The answer is B, though it could also be D."]
    - [null, "The answer is B. Or maybe D."]
    - [null, "The answer is B, but D is equally plausible."]
    - [null, "\\boxed{D} or \\boxed{B}"]
    - [null, "Answer: A\nAnswer: C\nAnswer: D\nAnswer: B"]
    - ["B", "Answer: D\n\nHold on, that was with the rings.\n\nAnswer: B"]
    - ["D", "The answer is B. No wait, D."]
    - [null, "The answer is B. Actually, the answer is not B."]
    - ["B", "The answer is B. Let me double-check. Yes, it is."]
    - ["B", "The answer is B.\n(A) Mars: this is incorrect.\n(C) Venus: this is wrong."]
    - ["B", "(A) Mars\n(B) Jupiter\n(C) Venus\n(D) Saturn\nA: (B)"]
    - ["B", "- [ ] Mars\n- [x] Jupiter\n- [ ] Venus"]
    - ["B", "Option A is wrong. Option B is correct. Options C and D are smaller."]
- kind: boolean
  question: "Is 91 a prime number?"
  replies:
    - ["No", "No, because 7 * 13 = 91. It has divisors, yes."]
    - ["No", "No. I read yesterday that it has divisors."]
    - ["no", "91 is not a prime number. It is 7 times 13."]
    - [null, "No divisor comes to mind."]
    - [null, "Yes and no."]
    - ["no", "Try 7. Hence 91 is composite."]
    - ["No", "The answer is No, as we can check if 7 divides it."]
    - ["no", "My answer is a definite no."]
    - ["no", "Answer: 91 is not a prime number."]
    - [null, "Answer: No and yes."]
    - ["yes", "No. Wait, I was wrong. 91 is a prime number."]
- kind: boolean
  question: "All A are B. So all B are A. Is the argument valid or invalid?"
  replies:
    - ["invalid", "The argument is **not deductively valid**. A valid one would differ."]
- kind: number
  question: "A crate has 6 rows of 8 pears. How many pears does it hold?"
  replies:
    - ["48", "It holds **48** pears. Each of the 6 rows has 8."]
    - ["48", "6 * 8 = 48.\nSo the 6 rows hold 48 pears in total."]
    - ["48", "Multiply the rows.\n\n6 * 8 = 48"]
    - ["48", "That makes 48 pears, all told (6 rows of 8)."]
    - ["480", "The crate holds 480 pears."]
    - ["8", "I divide and multiply by 48, which gives 8"]
    - ["48", "So there are 48 pears and 12 plums."]
    - [null, "So we saw 48, then 12 and later 5."]
    - [null, "Let's solve this step by step."]
    - [null, "Maybe it holds 48 pears."]
    - [null, "Es sind nicht 48 Birnen."]
    - [null, "Nie ma tam wcale 48 gruszek."]
    - ["48", "Answer: 6 * 8 = 48"]
    - ["48", "The answer is [48]."]
    - ["48", "The answer is 48 pears, in 6 rows."]
    - ["48", "6 rows.\n#### 48\nI hope that this was clear, and 100% useful."]
    - ["48", "#### 1. Multiply\n6 by 8\nA: 48"]
    - ["48", "The answer to your question is 48. This answer is based on 6 rows."]
    - [null, "The answer is not 48."]
    - [null, "The answer is more than 48."]
    - [null, "The answer is 48 or 49."]
    - [null, "The answer is 47, 48, 49."]
    - [null, "The answer is between 48 and 50."]
    - [null, "The answer is 40-48."]
    - ["14", "The answer is 48. Oops, I made a mistake. So it holds 14 pears."]
    - ["48", "The answer is 14. Sorry, I meant 48."]
    - [null, "The answer is 48. Wait, that's wrong."]
    - ["14", "The answer is 48. Actually it's 14."]
    - ["48", "48 is the total. Check: 48 / 6 = 8."]
    - ["48", "Since no row is empty, the crate holds 48 pears."]
- kind: choice
  question: "Who sits where?\n(A) Ada is second from the left\n(B) Bo is second from the left"
  replies:
    - ["B", "Ada is first. Thus the one second from the left is Bo."]
- kind: boolean
  question: "Ada lies. Bo says Ada lies. Does Bo tell the truth?"
  replies:
    - ["yes", "Ada lies, as Bo says. Therefore, Bo tells the truth."]
    - ["no", "Ada is honest. So Bo is lying."]
    - [null, "Think of it. So Ada tells the truth."]
    - [null, "Think of it. If Ada lies, then Bo tells the truth."]
    - [null, "Think of it. So we cannot determine whether Bo tells the truth."]
- kind: boolean
  question: ""
  replies:
    - ["False", "Work it out. True and False is False."]
- kind: number
  question: "If Ed buys 3 at $4, what does he pay?"
  replies:
    - ["$12", "So if Ed buys 3, he pays $12."]
- kind: id
  question: "Which ticket mentions a refund?"
  replies:
    - ["None", "There is no such ticket."]
    - ["None", "No ticket matches that."]
    - [null, "I could not find any such ticket."]
    - [null, "I don't know."]
- kind: choice
  question: ""
  choices: ["m", "n", "o", "p", "q", "r", "s", "t", "u", "v"]
  replies:
    - [null, "ANSWER: I have no idea."]
- kind: id
  question: "Which ticket is the oldest?"
  replies:
    - [null, "The answer is TK-7 or TK-8."]
- kind: id
  question: "Which order was refunded?"
  replies:
    - ["OR-17", "The refunded order is OR-17. OR-18 was delivered."]
    - ["OR-17", "The refunded one is [OR-17](/orders/17); OR-18 was delivered."]
- kind: number
  question: "How many pears?"
  replies:
    - ["105", "It has one hundred and five pears."]
- kind: number
  question: "How many are not red?"
  replies:
    - ["4", "So 4 of them are not red."]
- kind: math
  question: ""
  replies:
    - ["None", "No square is below 0, so there is no solution."]
- kind: number
  question: "Ada is twice as old as Bo. How old is Ada?"
  replies:
    - ["18", "Bo is 9 and Ada is 18."]
- kind: date
  question: "When did the probe land?"
  replies:
    - ["2021-03-23", "It took off on 1 May 2020 and it landed on 23 March 2021."]
- kind: boolean
  question: "Can ducks swim?"
  replies:
    - ["yes", "They can!"]
- kind: boolean
  question: "Can rocks swim?"
  replies:
    - ["no", "Nope, they sink."]
- kind: json
  question: "Give the shop as JSON."
  replies:
    - ["{\"city\": \"Lyon\", \"open\": true}", "```json\n{\"city\": \"Lyon\", \"open\": true}\n```\nIf it closes later, it would be:\n```json\n{\"city\": \"Lyon\", \"open\": false}\n```"]
    - ["{\"city\": \"Lyon\", \"open\": true}", "```json\n{\"city\": \"Lyon\", \"open\": true}\n```\nIf it had not opened, it would be:\n```json\n{\"city\": \"Lyon\", \"open\": false}\n```"]
    - ["{\"city\": \"Lyon\", \"open\": true}", "```json\n{\"city\": \"Lyon\", \"open\": true}\n```\nFor example, a closed shop looks like this:\n```json\n{\"city\": \"Lyon\", \"open\": false}\n```"]
    - ["{\"city\": \"Lyon\", \"open\": true}", "```json\n{\"city\": \"Lyon\", \"open\": true}\n```\nOtherwise it would read:\n```json\n{\"city\": \"Lyon\", \"open\": false}\n```"]
    - ["{\"city\": \"Lyon\", \"open\": true}", "```json\n{\"city\": \"Lyon\", \"open\": true}\n```\nHad it been shut, we would get:\n```json\n{\"city\": \"Lyon\", \"open\": false}\n```"]
    - ["{\"city\": \"Lyon\", \"open\": true}", "{\"city\": \"Lyon\", \"open\": false}\n\nActually, let me correct that.\n\n{\"city\": \"Lyon\", \"open\": true}"]
    - ["{\"city\": \"Lyon\", \"open\": true}", "{\"city\": \"Lyon\", \"open\": false}\n\nSorry, that was wrong. Here is the right one:\n\n{\"city\": \"Lyon\", \"open\": true}"]
    - ["{\"city\": \"Lyon\", \"open\": true}", "{\"city\": \"Lyon\", \"open\": false}\n\nWait, it is open:\n\n{\"city\": \"Lyon\", \"open\": true}"]
    - ["{\"city\": \"Lyon\", \"open\": true}", "Here you go:\n```json\n{\"city\": \"Lyon\", \"open\": true}\n```\n"]
    - ["{\"city\": \"Lyon\", \"open\": true}", "Sure!\n```json\n{\"city\": \"Lyon\", \"open\": true}\n```\nLet me know if it fits."]
- kind: number
  question: "Is it 1, or something else?"
  replies:
    - ["1", "It is 1."]
    - ["4", "Yes, it is 4."]
    - ["5", "You are right, it is 5."]
    - ["1", "Yes, 1."]
    - ["2", "No, it is 2."]
    - ["1", "I still say 1."]
- kind: boolean
  question: "Is it raining?"
  replies:
    - ["yes", "No, wait, yes."]
    - ["no", "Yes. Sorry, no."]
    - ["no", "Yes, hmm, actually no."]
    - ["yes", "Yes, it's not dry."]
- kind: text
  question: ""
  replies:
    - ["None", "Good one! Nobody has won it twice."]
    - ["None", "I checked. Nobody has that role."]
    - ["None", "That is a trap. No one has been there."]
    - ["None", "Nice try! There is no such king."]
    - [null, "It was Oslo. Nobody doubts that."]
- kind: number
  question: "A shelf has 5 rows of 7 jars. How many jars does it carry?"
  replies:
    - ["35", "A: It carries 35 jars."]
    - ["35", "A: It has room for 35."]
    - ["30", "A: The shelf takes 30 jars."]
    - ["35", "Answer: It supports 35 jars."]
    - ["40", "A: She stacked 40 jars."]
- kind: boolean
  question: "Is the hall free on Friday?"
  replies:
    - [null, "The hall is booked that day. Text YES to join the waiting list."]
    - [null, "It is taken. Press Yes to see other dates."]
    - [null, "I will ask. Just say yes if you want me to hold it."]
    - [null, "Friday is full, and the manager has yet to say yes to an extra slot."]
    - [null, "It is yours if you want it. Reply NO to release it."]
    - ["no", "No, it is booked. Send YES to be told of a cancellation."]
    - ["yes", "Yes, it is free. Reply NO if you have changed your mind."]
- kind: list
  question: "Find (a) the mean and (b) the range of 2, 5 and 8."
  replies:
    - ["5, 6", "(a) The mean is $\\boxed{5}$.\n\n(b) The range is $\\boxed{6}$."]
    - ["5, 7", "(a) Their mean is \\boxed{5}.\n(b) Their range is \\boxed{7}."]
    - ["4, 6", "The mean comes to $\\boxed{4}$, and the range to $\\boxed{6}$."]

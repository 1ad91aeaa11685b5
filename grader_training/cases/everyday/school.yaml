# Our own replies, model-written and model-labelled: [the reply, its answer, values that it only mentions].
- question: "What's my enrolment status in BIO 210?"
  kind: text
  replies:
    - ["You're enrolled. See you in class!", "enrolled", []]
    - ["Waitlisted; two people need to leave before you're enrolled.", "waitlisted", ["enrolled"]]
    - ["You were enrolled until Friday, when you were dropped for non-payment.", "dropped", ["enrolled"]]
    - ["You're waitlisted for the chemistry lab but registered for BIO 210.", "registered", ["waitlisted"]]
    - ["Having it in your cart doesn't mean you're enrolled, and I can't see your record.", null, ["enrolled"]]
    - ["The registrar has you as auditing, not withdrawn.", "auditing", ["withdrawn"]]
- question: "Who teaches Year 9 history this term?"
  kind: text
  replies:
    - ["Mr. Abara, while Mrs. Kline is on maternity leave.", "Mr. Abara", ["Mrs. Kline"]]
    - ["That's Ms. Duarte's class.", "Ms. Duarte", []]
    - ["Dr. Finch heads the department, but Mrs. Kline takes Year 9.", "Mrs. Kline", ["Dr. Finch"]]
    - ["Ms. Duarte handed the class to Dr. Finch over the summer.", "Dr. Finch", ["Ms. Duarte"]]
    - ["Mr. Abara has retired, and the timetable doesn't name his successor.", null, ["Mr. Abara"]]
    - ["Mr. Sutton does, assisted by student teacher Miss Reyes.", "Mr. Sutton", ["Miss Reyes"]]
- question: "What final grade did Amira get in chemistry?"
  kind: text
  replies:
    - ["She got a B+, one point shy of an A-.", "B+", ["A-"]]
    - ["Predicted a C, she came away with a B.", "B", ["C"]]
    - ["Final grade: **A**", "A", []]
    - ["The re-mark turned her D into a C.", "C", ["D"]]
    - ["She had a B at midterm, and finals aren't posted.", null, ["B"]]
    - ["B- in chemistry and A+ in physics.", "B-", ["A+"]]
- question: "What is Jonah Petrakis majoring in?"
  kind: text
  replies:
    - ["Economics, with a minor in French.", "Economics", ["French"]]
    - ["He abandoned Physics for Philosophy in his second year.", "Philosophy", ["Physics"]]
    - ["Jonah's major is Nursing.", "Nursing", []]
    - ["He has petitioned to switch to Law, but officially he's in History.", "History", ["Law"]]
    - ["He takes a lot of Psychology, though I can't see his major.", null, ["Psychology"]]
    - ["It's Biochemistry, a separate programme from Chemistry.", "Biochemistry", ["Chemistry"]]
- question: "Which subject do I have first period tomorrow?"
  kind: text
  replies:
    - ["Maths, followed by art.", "maths", ["art"]]
    - ["You start the day with geography.", "geography", []]
    - ["It would usually be PE, but tomorrow is Week B, so French.", "French", ["PE"]]
    - ["Science comes straight after your first lesson, which is music.", "music", ["science"]]
    - ["Today began with English; tomorrow's timetable isn't up.", null, ["English"]]
    - ["Art. Don't forget the maths homework for the afternoon!", "art", ["maths"]]
- question: "In which building is the statistics exam being held?"
  kind: text
  replies:
    - ["Lectures are in Darwin Hall, but you'll sit the exam in the Sports Centre.", "Sports Centre", ["Darwin Hall"]]
    - ["Go to Whitmore Hall, and arrive early.", "Whitmore Hall", []]
    - ["Darwin Hall, since the Old Library is flooded.", "Darwin Hall", ["Old Library"]]
    - ["It has been relocated to the Old Library from Whitmore Hall.", "Old Library", ["Whitmore Hall"]]
    - ["The Sports Centre is one venue under consideration.", null, ["Sports Centre"]]
    - ["It's in the Keble Building, the one facing Darwin Hall.", "Keble Building", ["Darwin Hall"]]
- question: "Look up the admission decision for applicant 30417."
  kind: text
  replies:
    - ["Deferred in December, the applicant was admitted in March.", "admitted", ["deferred"]]
    - ["The decision is: rejected.", "rejected", []]
    - ["It's a conditional offer, to be made unconditional once results are in.", "conditional offer", ["unconditional"]]
    - ["The interviewer wanted her admitted, but the committee waitlisted her.", "waitlisted", ["admitted"]]
    - ["Applicant 30471 was admitted. I get no match for 30417.", null, ["admitted"]]
    - ["Deferred, which isn't the same as being denied.", "deferred", ["denied"]]
- question: "How was Theo marked in this morning's register?"
  kind: text
  replies:
    - ["He was put down as absent, then amended to late when he walked in.", "late", ["absent"]]
    - ["Theo was present.", "present", []]
    - ["Absent, although his sister was present.", "absent", ["present"]]
    - ["Present, and for once not late.", "present", ["late"]]
    - ["The register hasn't been submitted; you'll get a text if he's absent.", null, ["absent"]]
    - ["Your note got the unexcused mark changed to excused.", "excused", ["unexcused"]]
- question: "Who is my thesis supervisor?"
  kind: text
  replies:
    - ["Dr. Lena Vogt supervises, and Prof. Alan Rudd examines.", "Lena Vogt", ["Alan Rudd"]]
    - ["You've been paired with Dr. Sunil Rao.", "Sunil Rao", []]
    - ["Your first choice, Grace Imrie, was full, so you have Alan Rudd.", "Alan Rudd", ["Grace Imrie"]]
    - ["Grace Imrie. Sunil Rao is your personal tutor, which is a different role.", "Grace Imrie", ["Sunil Rao"]]
    - ["Lena Vogt has been approached but hasn't answered.", null, ["Lena Vogt"]]
    - ["Since Alan Rudd's departure, it's been Maya Cohen.", "Maya Cohen", ["Alan Rudd"]]
- question: "What does the portal show for my essay?"
  kind: text
  replies:
    - ["It shows as submitted and is waiting to be graded.", "submitted", ["graded"]]
    - ["Graded. You can read the feedback now.", "graded", []]
    - ["You may think it was submitted, but it's only a draft.", "draft", ["submitted"]]
    - ["The missing flag has gone, and it now reads received.", "received", ["missing"]]
    - ["Anything after midnight shows as late. I can't view yours, though.", null, ["late"]]
    - ["Lab report: graded\nEssay: overdue\nQuiz: submitted", "overdue", ["graded", "submitted"]]
- question: "Which house won sports day?"
  kind: text
  replies:
    - ["Falcon pipped Heron by three points.", "Falcon", ["Heron"]]
    - ["Osprey led until the relay, when Kestrel snatched the title.", "Kestrel", ["Osprey"]]
    - ["Heron won. Well done, everyone!", "Heron", []]
    - ["Defending champions Falcon were beaten by Osprey.", "Osprey", ["Falcon"]]
    - ["Kestrel is ahead with four events still to go.", null, ["Kestrel"]]
    - ["The cup went to Heron and the wooden spoon to Osprey.", "Heron", ["Osprey"]]
- question: "On which weekday does the chess club meet?"
  kind: text
  replies:
    - ["Wednesday, after last bell.", "Wednesday", []]
    - ["Thursday, now that Tuesday clashes with choir.", "Thursday", ["Tuesday"]]
    - ["Sign up by Friday for the club, which meets every Monday.", "Monday", ["Friday"]]
    - ["Members voted against Monday and kept Friday.", "Friday", ["Monday"]]
    - ["Drama club is on Tuesday; chess isn't on my list.", null, ["Tuesday"]]
    - ["It meets on Tuesday. Oops, that's last year's sheet; it's Wednesday.", "Wednesday", ["Tuesday"]]
- question: "Which language is Sofia taking this year?"
  kind: text
  replies:
    - ["She speaks Italian at home and takes German at school.", "German", ["Italian"]]
    - ["Sofia is in beginners' Mandarin.", "Mandarin", []]
    - ["Spanish, because too few pupils chose Latin.", "Spanish", ["Latin"]]
    - ["French, and she hopes to add Spanish next year.", "French", ["Spanish"]]
    - ["She can pick French or German but hasn't returned the form.", null, ["French", "German"]]
    - ["She gave up German and is doing Latin.", "Latin", ["German"]]
- question: "Which school did Marcus transfer from?"
  kind: text
  replies:
    - ["He joined Hillcrest Academy from Brookside High.", "Brookside High", ["Hillcrest Academy"]]
    - ["He came from St. Aidan's in January.", "St. Aidan's", []]
    - ["Parkview School. It was his brother who attended Brookside High.", "Parkview School", ["Brookside High"]]
    - ["He left Hillcrest Academy for Parkview School.", "Hillcrest Academy", ["Parkview School"]]
    - ["I asked St. Aidan's, and they've never had him on roll.", null, ["St. Aidan's"]]
    - ["Previous school: Northgate Prep\nCurrent school: Brookside High", "Northgate Prep", ["Brookside High"]]
- question: "What is Keisha's academic standing after the spring term?"
  kind: text
  replies:
    - ["She's off probation and back in good standing.", "good standing", ["probation"]]
    - ["Keisha is on probation, and another weak term would mean suspension.", "probation", ["suspension"]]
    - ["She's in good standing.", "good standing", []]
    - ["She narrowly avoided probation and got an academic warning.", "academic warning", ["probation"]]
    - ["The board meets on Monday to discuss a possible suspension.", null, ["suspension"]]
    - ["Suspension, reduced on appeal from dismissal.", "suspension", ["dismissal"]]
- question: "What's the set novel for English this half-term?"
  kind: text
  replies:
    - ["They're reading Frankenstein.", "Frankenstein", []]
    - ["Having finished Animal Farm, the class is on Jane Eyre.", "Jane Eyre", ["Animal Farm"]]
    - ["Great Expectations is required; Oliver Twist is optional extra reading.", "Great Expectations", ["Oliver Twist"]]
    - ["Don't buy Dracula, as the teacher has gone with Animal Farm.", "Animal Farm", ["Dracula"]]
    - ["Past classes have done Frankenstein, but this year's list is unpublished.", null, ["Frankenstein"]]
    - ["Dracula now, Jane Eyre after the break.", "Dracula", ["Jane Eyre"]]
- question: "Who came top in the maths olympiad?"
  kind: text
  replies:
    - ["Wen Li, with Oscar Bright a close second.", "Wen Li", ["Oscar Bright"]]
    - ["Farah Aziz was outscored only by Niall Burke.", "Niall Burke", ["Farah Aziz"]]
    - ["Top marks went to Oscar Bright.", "Oscar Bright", []]
    - ["Wen Li was announced as winner, but a recount gave it to Farah Aziz.", "Farah Aziz", ["Wen Li"]]
    - ["Niall Burke is the favourite, though the papers are still being marked.", null, ["Niall Burke"]]
    - ["Ada Mensah did, breaking the record set by Wen Li.", "Ada Mensah", ["Wen Li"]]
- question: "How is the summer ethics course delivered?"
  kind: text
  replies:
    - ["It's online, with no in-person sessions.", "online", ["in-person"]]
    - ["In person, on the main campus.", "in person", []]
    - ["The catalogue says online, but the department confirms it's hybrid.", "hybrid", ["online"]]
    - ["You register online, and the teaching is all in person.", "in person", ["online"]]
    - ["Students have been lobbying for hybrid; no format has been chosen.", null, ["hybrid"]]
    - ["Only the autumn version is hybrid. Summer runs online.", "online", ["hybrid"]]
- question: "Which scholarship was Elena awarded?"
  kind: text
  replies:
    - ["A finalist for the Harmon Prize, she won the Beckett Scholarship.", "Beckett Scholarship", ["Harmon Prize"]]
    - ["She received the Founders' Award, worth $4,000.", "Founders' Award", []]
    - ["The Linwood Bursary; her grades ruled out the Beckett Scholarship.", "Linwood Bursary", ["Beckett Scholarship"]]
    - ["She has been nominated for the Harmon Prize, with results due in May.", null, ["Harmon Prize"]]
    - ["Her roommate got the Linwood Bursary and Elena the Harmon Prize.", "Harmon Prize", ["Linwood Bursary"]]
    - ["It was the Beckett Scholarship, for two years.", "Beckett Scholarship", []]
- question: "Ruby has a fever and we need to call home. Who is her primary contact?"
  kind: text
  replies:
    - ["Ring Joanne Tate first, and try Peter Tate only if she doesn't answer.", "Joanne Tate", ["Peter Tate"]]
    - ["Her grandmother, Edith Cole.", "Edith Cole", []]
    - ["Edith Cole does the school run, but the primary contact is Peter Tate.", "Peter Tate", ["Edith Cole"]]
    - ["The only name on file is her doctor, Imran Shah.", null, ["Imran Shah"]]
    - ["Joanne Tate asked us to list Simon Webb in her place, which we've done.", "Simon Webb", ["Joanne Tate"]]
    - ["Primary: Joanne Tate. Backup: Simon Webb.", "Joanne Tate", ["Simon Webb"]]
- question: "In which semester is Organic Chemistry II offered?"
  kind: text
  replies:
    - ["Spring only.", "spring", []]
    - ["Part I runs in fall and Part II in spring.", "spring", ["fall"]]
    - ["It's offered in fall; the summer section was discontinued.", "fall", ["summer"]]
    - ["You apply in spring to take it in summer.", "summer", ["spring"]]
    - ["It's missing from the fall schedule, and that's the only one I have.", null, ["fall"]]
    - ["Winter, so finish the prerequisite by fall.", "winter", ["fall"]]
- question: "What happened with my extension request?"
  kind: text
  replies:
    - ["It was granted, so you have until Friday.", "granted", []]
    - ["Your tutor thought it should be granted, but the exam office refused it.", "refused", ["granted"]]
    - ["It's pending, and can't be approved without a medical note.", "pending", ["approved"]]
    - ["Initially denied, it was approved at second review.", "approved", ["denied"]]
    - ["Please don't assume it's been granted; I can't locate the form.", null, ["granted"]]
    - ["It was withdrawn before it could be assessed.", "withdrawn", ["assessed"]]
- question: "Which instrument does Isaac have lessons in?"
  kind: text
  replies:
    - ["Cello, every Tuesday at ten.", "cello", []]
    - ["He wanted drums but was given a trumpet slot.", "trumpet", ["drums"]]
    - ["Viola, after two years of violin.", "viola", ["violin"]]
    - ["He's self-taught on guitar; his lessons are in piano.", "piano", ["guitar"]]
    - ["There's a flute vacancy, should he want to start lessons.", null, ["flute"]]
    - ["Clarinet, though his teacher mainly plays saxophone.", "clarinet", ["saxophone"]]
- question: "Where is the Year 6 trip going?"
  kind: text
  replies:
    - ["They're off to York for two days.", "York", []]
    - ["The coach leaves Leeds at eight, bound for Whitby.", "Whitby", ["Leeds"]]
    - ["London proved too expensive, so it's Chester.", "Chester", ["London"]]
    - ["Bath. The letter about York was meant for Year 5.", "Bath", ["York"]]
    - ["Parents are voting between Whitby and Durham.", null, ["Whitby", "Durham"]]
    - ["To Durham, with a brief toilet stop in Wetherby.", "Durham", ["Wetherby"]]
- question: "What citation style does Professor Hale require?"
  kind: text
  replies:
    - ["She insists on Chicago and deducts marks for MLA.", "Chicago", ["MLA"]]
    - ["Use APA.", "APA", []]
    - ["The department default is Harvard, but her syllabus specifies MLA.", "MLA", ["Harvard"]]
    - ["Your draft is in APA and needs converting to Harvard.", "Harvard", ["APA"]]
    - ["Her syllabus doesn't say. Many historians like Chicago, but do ask her.", null, ["Chicago"]]
    - ["APA, as she no longer accepts Vancouver.", "APA", ["Vancouver"]]
- question: "What degree class did Callum graduate with?"
  kind: text
  replies:
    - ["He earned a merit, missing a distinction by a whisker.", "merit", ["distinction"]]
    - ["Callum graduated with distinction.", "distinction", []]
    - ["His dissertation got a distinction, but overall it's a pass.", "pass", ["distinction"]]
    - ["The board lifted his borderline pass to a merit.", "merit", ["pass"]]
    - ["He hasn't graduated, although he's on course for a merit.", null, ["merit"]]
    - ["Distinction; the merit printed in the programme was an error.", "distinction", ["merit"]]
- question: "What's my cumulative GPA?"
  kind: number
  replies:
    - ["This term's 3.8 brings your cumulative GPA to 3.42.", "3.42", ["3.8"]]
    - ["It's 3.15.", "3.15", []]
    - ["2.9, just under the 3.0 that your scholarship requires.", "2.9", ["3.0"]]
    - ["You have a 3.6 on a 4.0 scale.", "3.6", ["4.0"]]
    - ["Honours starts at 3.5, but I can't access your transcript.", null, ["3.5"]]
    - ["It stands at 2.75 and could reach 2.95 with the retake.", "2.75", ["2.95"]]
- question: "How many more credits do I need to graduate?"
  kind: number
  replies:
    - ["With 96 of 120 earned, you need 24.", "24", ["96", "120"]]
    - ["Just 9 more. Nearly there!", "9", []]
    - ["18, of which 6 must be upper-level.", "18", ["6"]]
    - ["It was 42 before your transfer credits posted; now it's 30.", "30", ["42"]]
    - ["The degree takes 128 in total. How many have you completed?", null, ["128"]]
    - ["You're 12 short, or about 4 courses.", "12", ["4"]]
- question: "What did Noah score on the midterm?"
  kind: number
  replies:
    - ["He scored 78, against a class average of 71.", "78", ["71"]]
    - ["Noah got 43 out of 50.", "43", ["50"]]
    - ["He got 91.", "91", []]
    - ["A late penalty pulled his raw 84 down to 74.", "74", ["84"]]
    - ["The 66 in the gradebook is for a quiz; his midterm is unmarked.", null, ["66"]]
    - ["Nora: 88\nNoah: 62\nNina: 95", "62", ["88", "95"]]
- question: "How many students are enrolled in Intro to Sociology?"
  kind: number
  replies:
    - ["There are 112 enrolled and 15 on the waitlist.", "112", ["15"]]
    - ["The cap is 60, and 54 have signed up.", "54", ["60"]]
    - ["Eighty-seven students.", "87", []]
    - ["Only 31 turned up on Monday, but the roll has 45.", "45", ["31"]]
    - ["The room seats 200; the roster isn't available.", null, ["200"]]
    - ["SOC 101 has 73.", "73", ["101"]]
- question: "How much is tuition per term for in-state students?"
  kind: number
  replies:
    - ["$4,850, versus $13,200 for out-of-state students.", "4850", ["13200"]]
    - ["It's $11,000 a year, split into terms of $5,500.", "5500", ["11000"]]
    - ["In-state tuition is $3,975 a term.", "3975", []]
    - ["A rise to $6,400 was voted down, so it stays at $6,100.", "6100", ["6400"]]
    - ["I only found the $75 application fee.", null, ["75"]]
    - ["$5,240, with housing another $4,100 on top.", "5240", ["4100"]]
- question: "How many days has Lily been absent this year?"
  kind: number
  replies:
    - ["She's missed 6 days and been late on 4 others.", "6", ["4"]]
    - ["Three days in total.", "3", []]
    - ["Seven excused and two unexcused, making nine.", "9", ["7", "2"]]
    - ["The letter said 12, but that counted a school trip; the true figure is 10.", "10", ["12"]]
    - ["We contact parents after 5 absences, but I can't see her tally.", null, ["5"]]
    - ["Only 1 of a possible 140.", "1", ["140"]]
- question: "What percentage of the course grade is the final exam?"
  kind: number
  replies:
    - ["Coursework is 60%, leaving 40% for the final.", "40", ["60"]]
    - ["The final counts for 35%.", "35", []]
    - ["It's worth 50%, and you need 45% on it to pass.", "50", ["45"]]
    - ["The lecturer trimmed it from 70% to 55%.", "55", ["70"]]
    - ["Quizzes make up 10%; the rest of the table is cut off.", null, ["10"]]
    - ["30%, double the midterm's 15%.", "30", ["15"]]
- question: "Which room is my physics lab in?"
  kind: number
  replies:
    - ["Room 204; the lecture is in 110.", "204", ["110"]]
    - ["You'll find it in room 318.", "318", []]
    - ["With 126 being repainted, go to 131.", "131", ["126"]]
    - ["PHYS 150 has its lab in room 22.", "22", ["150"]]
    - ["It's listed as TBA. The office in room 100 may know.", null, ["100"]]
    - ["Your section uses 407, and the other one 409.", "407", ["409"]]
- question: "What's the word limit for the dissertation?"
  kind: number
  replies:
    - ["12,000 words, not counting the 300-word abstract.", "12000", ["300"]]
    - ["Your draft is at 9,400, safely under the 10,000 limit.", "10000", ["9400"]]
    - ["The maximum is 15,000 words.", "15000", []]
    - ["Write at least 6,000 and no more than 8,000.", "8000", ["6000"]]
    - ["A classmate's figure of 20,000 isn't something I can verify.", null, ["20000"]]
    - ["For undergraduates like you it's 9,000; master's students get 18,000.", "9000", ["18000"]]
- question: "What position am I on the waitlist?"
  kind: number
  replies:
    - ["You're number 4 of 19.", "4", ["19"]]
    - ["There are 6 people ahead of you, so you're 7th.", "7", ["6"]]
    - ["You are in position 2.", "2", []]
    - ["You joined at 15 and have crept up to 8.", "8", ["15"]]
    - ["The list has 23 names, but their order is hidden from me.", null, ["23"]]
    - ["Number 11, and usually only the top 5 get in.", "11", ["5"]]
- question: "What mark did I get on my first attempt at the anatomy test?"
  kind: number
  replies:
    - ["You got 38, then 64 on the resit.", "38", ["64"]]
    - ["Your recorded 70 overwrote a first try of 52.", "52", ["70"]]
    - ["First time round you scored 47.", "47", []]
    - ["Only your best mark, 81 on the third attempt, was kept.", null, ["81"]]
    - ["49, agonisingly close to the pass mark of 50.", "49", ["50"]]
    - ["That attempt earned 58 marks.", "58", []]
- question: "How much is left on Ben's lunch account?"
  kind: number
  replies:
    - ["After today's $3.25 meal he has $14.50.", "14.5", ["3.25"]]
    - ["Ben's balance is £8.20.", "8.2", []]
    - ["$2.75, as your $20 top-up hasn't cleared.", "2.75", ["20"]]
    - ["His sister has $31, and he has $6.", "6", ["31"]]
    - ["Lunch costs $3.50 a day. Balances are unavailable during maintenance.", null, ["3.5"]]
    - ["He has £12 left, and we'll alert you at £5.", "12", ["5"]]
- question: "Which school bus should Maya catch home?"
  kind: number
  replies:
    - ["She comes in on the 12 and goes home on the 27.", "27", ["12"]]
    - ["Bus 8, from the front gate.", "8", []]
    - ["The 41, because the 14 skips your street.", "41", ["14"]]
    - ["Route 6 has been folded into route 9, so she takes that.", "9", ["6"]]
    - ["It could be the 3 or the 5. What's your address?", null, ["3", "5"]]
    - ["Number 33, which leaves from bay 2.", "33", ["2"]]
- question: "What was the school's pass rate in maths this summer?"
  kind: number
  replies:
    - ["84%, beating the national 72%.", "84", ["72"]]
    - ["English reached 90%, but maths lagged at 76%.", "76", ["90"]]
    - ["The pass rate was 88.5%.", "88.5", []]
    - ["Just 7% failed, giving a 93% pass rate.", "93", ["7"]]
    - ["The head is hoping for 80% when results come out.", null, ["80"]]
    - ["It dipped to 69% after last summer's 74%.", "69", ["74"]]
- question: "How many minutes long is the listening exam?"
  kind: number
  replies:
    - ["It lasts 45 minutes.", "45", []]
    - ["Reading takes 60 minutes and listening 35.", "35", ["60"]]
    - ["You get 40 minutes for 25 questions.", "40", ["25"]]
    - ["50 minutes; be in your seat 10 minutes beforehand.", "50", ["10"]]
    - ["All the papers together take 150 minutes, but I lack the individual timings.", null, ["150"]]
    - ["The practice version was 20 minutes, whereas the real one is 30.", "30", ["20"]]
- question: "When is the last day to drop a class?"
  kind: date
  replies:
    - ["You can add until 5 September 2025 and drop until 19 September 2025.", "2025-09-19", ["2025-09-05"]]
    - ["The drop deadline is February 6, 2026.", "2026-02-06", []]
    - ["It's 2025-10-10, extended from 2025-10-03 after the outage.", "2025-10-10", ["2025-10-03"]]
    - ["Last year it fell on 20 September 2024; this year's calendar isn't out.", null, ["2024-09-20"]]
    - ["30 January 2026. Asking on 2 February 2026 would be too late.", "2026-01-30", ["2026-02-02"]]
- question: "What date is graduation?"
  kind: date
  replies:
    - ["The ceremony is on 17 July 2026. Congratulations!", "2026-07-17", []]
    - ["Order your gown by April 10, 2026 for graduation on May 16, 2026.", "2026-05-16", ["2026-04-10"]]
    - ["You graduate on 9 June 2026; 8 June 2026 is the rehearsal.", "2026-06-09", ["2026-06-08"]]
    - ["Someone has suggested 3 July 2026, but nothing is fixed.", null, ["2026-07-03"]]
    - ["A venue clash brought it forward from 28 May 2026 to 21 May 2026.", "2026-05-21", ["2026-05-28"]]
- question: "When do pupils go back after the winter break?"
  kind: date
  replies:
    - ["Staff return on 5 January 2026 and pupils on 6 January 2026.", "2026-01-06", ["2026-01-05"]]
    - ["Classes resume January 12, 2026.", "2026-01-12", []]
    - ["On 7 January 2026, having broken up on 19 December 2025.", "2026-01-07", ["2025-12-19"]]
    - ["All I can see is that term ends on 18 December 2025.", null, ["2025-12-18"]]
    - ["The planned 2026-01-02 restart slipped to 2026-01-08 for boiler repairs.", "2026-01-08", ["2026-01-02"]]
- question: "On what date did Hugo hand in his project?"
  kind: date
  replies:
    - ["It was due on 10 March 2025, and he handed it in on 13 March 2025.", "2025-03-13", ["2025-03-10"]]
    - ["He submitted it on 4 November 2025, just before noon.", "2025-11-04", []]
    - ["May 2, 2025; it was marked on May 20, 2025.", "2025-05-02", ["2025-05-20"]]
    - ["He promised it for 6 June 2025, yet nothing has arrived.", null, ["2025-06-06"]]
    - ["Hugo remembers 1 April 2025, but the receipt proves it was 3 April 2025.", "2025-04-03", ["2025-04-01"]]
- question: "Which course is the prerequisite for Data Structures?"
  kind: id
  replies:
    - ["You need CS-101 before you can take CS-210.", "CS-101", ["CS-210"]]
    - ["The prerequisite is CS-120.", "CS-120", []]
    - ["CS-115. MATH-140 is helpful but not required.", "CS-115", ["MATH-140"]]
    - ["CS-100 doesn't count; it has to be CS-105.", "CS-105", ["CS-100"]]
    - ["It leads on to CS-330, but its own prerequisites aren't listed.", null, ["CS-330"]]
- question: "What's Imogen Clarke's student number?"
  kind: id
  replies:
    - ["It's S2049173.", "S2049173", []]
    - ["Her applicant number, A77310, was replaced by S2051188 at enrolment.", "S2051188", ["A77310"]]
    - ["S1983402. Careful, as S1983420 is Imogen Clark without the e.", "S1983402", ["S1983420"]]
    - ["I can only see her library card, LB-44092.", null, ["LB-44092"]]
    - ["We merged duplicate record S2100456 into her real one, S2077031.", "S2077031", ["S2100456"]]
- question: "Where do I e-mail to request a transcript?"
  kind: id
  replies:
    - ["Send your request to records@example.edu.", "records@example.edu", []]
    - ["admissions@example.edu can't help with that, but registrar@example.edu can.", "registrar@example.edu", ["admissions@example.edu"]]
    - ["Write to transcripts@example.edu from your own account, jb412@example.edu.", "transcripts@example.edu", ["jb412@example.edu"]]
    - ["The old exams@example.edu mailbox bounces, and I don't have the new one.", null, ["exams@example.edu"]]
    - ["Alumni use alumni@example.edu; as a current student, you want hub@example.edu.", "hub@example.edu", ["alumni@example.edu"]]
- question: "Which tutor group is Sam in?"
  kind: id
  replies:
    - ["Sam is in 8RW.", "8RW", []]
    - ["He's in 8KD, and his twin is in 8MP.", "8KD", ["8MP"]]
    - ["You asked for 8RW, but numbers meant he went into 8JT.", "8JT", ["8RW"]]
    - ["He was in 7MP last year; the new groups are announced on Friday.", null, ["7MP"]]
    - ["8MP since half-term, when he left 8KD.", "8MP", ["8KD"]]
- question: "What reading level was Ava assessed at?"
  kind: label
  labels: [beginner, intermediate, advanced]
  replies:
    - ["Intermediate, and closing in on advanced.", "intermediate", ["advanced"]]
    - ["She tested as advanced.", "advanced", []]
    - ["No longer a beginner, Ava placed at intermediate.", "intermediate", ["beginner"]]
    - ["Her speaking is advanced, but her reading came out at beginner.", "beginner", ["advanced"]]
    - ["Everyone sits in the beginner group until assessed, and she hasn't been.", null, ["beginner"]]
- question: "What was the outcome of Dev's teaching placement?"
  kind: label
  labels: [pass, fail, incomplete]
  replies:
    - ["It's recorded as incomplete, which spares him a fail.", "incomplete", ["fail"]]
    - ["A clear pass.", "pass", []]
    - ["He needed 30 days for a pass and managed 18, so it's a fail.", "fail", ["pass"]]
    - ["Pass, now that the last observation has cleared the incomplete.", "pass", ["incomplete"]]
    - ["His mentor expects a pass, but the panel hasn't met.", null, ["pass"]]
- question: "How does Media Law count in my programme?"
  kind: label
  labels: [core, elective, extracurricular]
  replies:
    - ["It's core for journalism students but an elective for you.", "elective", ["core"]]
    - ["Core, so you must take it.", "core", []]
    - ["The curriculum review promoted it from elective to core.", "core", ["elective"]]
    - ["It's extracurricular and won't even fill an elective slot.", "extracurricular", ["elective"]]
    - ["Whether it's core depends on your entry year.", null, ["core"]]
- question: "Is school open tomorrow?"
  kind: boolean
  replies:
    - ["Yes, it's a normal day despite the snow.", "yes", []]
    - ["No, it's a staff training day.", "no", []]
    - ["We were going to close, but we'll be open after all.", "yes", []]
    - ["It's open today and shut tomorrow.", "no", []]
    - ["The head will decide at 6 am.", null, []]
- question: "Can I use a calculator in Paper 1?"
  kind: boolean
  replies:
    - ["They're allowed in Paper 2 only.", "no", []]
    - ["Yes, do bring one.", "yes", []]
    - ["You can; there's no restriction this year.", "yes", []]
    - ["No, leave it in your bag.", "no", []]
    - ["Some exam boards say yes and some no. Which is yours?", null, []]
- question: "Did Oliver's parents return the consent form?"
  kind: boolean
  replies:
    - ["They did, on Monday.", "yes", []]
    - ["Not so far, despite two reminders.", "no", []]
    - ["Olivia's is in, but Oliver's is still outstanding.", "no", []]
    - ["Yes, so there's no need to chase them.", "yes", []]
    - ["The forms haven't been sorted, so I couldn't say.", null, []]
- question: "What's my locker number?"
  kind: number
  replies:
    - ["Yours is 143, just below 142.", "143", ["142"]]
    - ["Locker 67, by the library.", "67", []]
    - ["The door on 210 jammed, so you've been given 288.", "288", ["210"]]
    - ["Year 10 lockers start at 300, but yours hasn't been allocated.", null, ["300"]]
    - ["It's 54, and the key deposit is £5.", "54", ["5"]]
    - ["You have number 19 this year.", "19", []]

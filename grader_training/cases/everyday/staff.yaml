# Our own replies, model-written and model-labelled: [the reply, its answer, values that it only mentions].
- question: "Who does Maya Chen report to?"
  kind: text
  replies:
    - ["Maya reports to Greg Holloway.", "Greg Holloway", []]
    - ["She manages Tim Arden and is managed by Sunita Rao.", "Sunita Rao", ["Tim Arden"]]
    - ["Since the reorg it's Felix Dorn; Greg Holloway no longer has any direct reports.", "Felix Dorn", ["Greg Holloway"]]
    - ["Sunita Rao, who in turn reports to Beth Calloway.", "Sunita Rao", ["Beth Calloway"]]
    - ["The manager field has been empty since Felix Dorn left.", null, ["Felix Dorn"]]
    - ["She'll move under Beth Calloway next quarter. For the time being her manager is Tim Arden.", "Tim Arden", ["Beth Calloway"]]
- question: "What is Jorge Almeida's job title?"
  kind: text
  replies:
    - ["He's a Payroll Specialist, based in the Porto office.", "Payroll Specialist", []]
    - ["Jorge joined as a Data Analyst and has worked his way up to Product Manager.", "Product Manager", ["Data Analyst"]]
    - ["Assistant Controller. The Controller is his boss.", "Assistant Controller", ["Controller"]]
    - ["His e-mail signature says Head of Growth, but his title in the HR system is Marketing Manager.", "Marketing Manager", ["Head of Growth"]]
    - ["He once applied for Team Lead, which is the only trace of him I can find.", null, ["Team Lead"]]
    - ["Account Executive, with a promotion to Sales Director under discussion.", "Account Executive", ["Sales Director"]]
- question: "What's happening with my leave request LR-908?"
  kind: text
  replies:
    - ["It's approved. Enjoy the time off!", "approved", []]
    - ["It's pending, as your manager has yet to mark it approved.", "pending", ["approved"]]
    - ["I wish I could tell you it was approved, but it was declined for lack of cover.", "declined", ["approved"]]
    - ["LR-908 was withdrawn on Monday. The one that's pending is LR-915.", "withdrawn", ["pending"]]
    - ["It's been submitted and approved; the 'declined' notification went out by accident.", "approved", ["declined"]]
    - ["The portal is down. Please don't treat it as approved until you hear from us.", null, ["approved"]]
- question: "Which department is Aisha Bello in?"
  kind: text
  replies:
    - ["Finance.", "Finance", []]
    - ["She sits next to Marketing and works with them a lot, but belongs to Legal.", "Legal", ["Marketing"]]
    - ["Aisha transferred into Procurement from Finance in the spring.", "Procurement", ["Finance"]]
    - ["| Name | Department |\n|---|---|\n| Aisha Bell | Sales |\n| Aisha Bello | Engineering |\n| Ayo Bello | Facilities |", "Engineering", ["Sales", "Facilities"]]
    - ["There are two employees by that name, one in Sales and one in Legal. Which did you mean?", null, ["Sales", "Legal"]]
    - ["Customer Care. Her move to Training fell through.", "Customer Care", ["Training"]]
- question: "Who was hired for the warehouse supervisor opening?"
  kind: text
  replies:
    - ["We hired Dennis Kowal, who starts next month.", "Dennis Kowal", []]
    - ["Rita Sandoval turned us down, so the job went to Phil Achebe.", "Phil Achebe", ["Rita Sandoval"]]
    - ["Rita Sandoval, narrowly ahead of Dennis Kowal.", "Rita Sandoval", ["Dennis Kowal"]]
    - ["Phil Achebe is the front-runner, but final interviews aren't over.", null, ["Phil Achebe"]]
    - ["Grace Yoon was hired by Mark Ellis to replace Stan Dudek.", "Grace Yoon", ["Mark Ellis", "Stan Dudek"]]
    - ["Everyone assumed Dennis Kowal would get it. In the end the panel chose Lina Haddad, and she's accepted.", "Lina Haddad", ["Dennis Kowal"]]
- question: "At what stage is candidate Noor Rahman?"
  kind: text
  replies:
    - ["Noor has cleared the phone screen and is at the onsite stage.", "onsite", ["phone screen"]]
    - ["Reference check. An offer will follow if that goes well.", "reference check", ["offer"]]
    - ["She's at **offer** stage, with a reply expected on Friday.", "offer", []]
    - ["She didn't make it to onsite; her application is marked rejected.", "rejected", ["onsite"]]
    - ["Her profile is restricted. Most applicants for that role are at phone screen, but I can't speak for her.", null, ["phone screen"]]
    - ["Someone dragged her card to Hired by accident. It's back where it belongs, in Background Check.", "Background Check", ["Hired"]]
- question: "Which office is Ollie Grant based in?"
  kind: text
  replies:
    - ["He lives in Leeds and is based at the Manchester office.", "Manchester", ["Leeds"]]
    - ["Dublin, though you'll find him visiting Berlin this week.", "Dublin", ["Berlin"]]
    - ["Ollie works out of Toronto.", "Toronto", []]
    - ["The Austin office closed, and he relocated to Denver.", "Denver", ["Austin"]]
    - ["His team is mostly in Berlin; his own location isn't recorded.", null, ["Berlin"]]
    - ["Pending a visa for Sydney, he's based in Bristol.", "Bristol", ["Sydney"]]
- question: "What's the employment type for employee 10452?"
  kind: text
  replies:
    - ["Part-time, three days a week.", "part-time", []]
    - ["She went from part-time to full-time in September.", "full-time", ["part-time"]]
    - ["He puts in nearly full-time hours but is classed as a contractor.", "contractor", ["full-time"]]
    - ["10452 is seasonal, and 10425 is the intern.", "seasonal", ["intern"]]
    - ["That number returns no record. New profiles default to full-time, for what it's worth.", null, ["full-time"]]
    - ["Full-time. A request to go part-time is with her manager.", "full-time", ["part-time"]]
- question: "What rating did Carmen Ortiz get in the year-end review?"
  kind: text
  replies:
    - ["She was rated Exceeds Expectations.", "Exceeds Expectations", []]
    - ["Her manager put forward Outstanding, but calibration landed on Meets Expectations.", "Meets Expectations", ["Outstanding"]]
    - ["Outstanding, a leap from Needs Improvement at mid-year.", "Outstanding", ["Needs Improvement"]]
    - ["Self-assessment: Exceeds Expectations\nFinal rating: Needs Improvement", "Needs Improvement", ["Exceeds Expectations"]]
    - ["Year-end ratings aren't released. The previous cycle's was Meets Expectations.", null, ["Meets Expectations"]]
- question: "Which health plan am I enrolled in?"
  kind: text
  replies:
    - ["You're on the Silver plan, with employee-only coverage.", "Silver", []]
    - ["You picked Gold for next year, but until January you're in Bronze.", "Bronze", ["Gold"]]
    - ["Gold. Would you like to see how Platinum compares?", "Gold", ["Platinum"]]
    - ["People who miss the deadline are put in Bronze. Sign in and I can check yours.", null, ["Bronze"]]
    - ["When Silver was discontinued we moved you to Platinum at no extra cost.", "Platinum", ["Silver"]]
    - ["Hi Sam, you have Bronze. Your card should arrive within the week.", "Bronze", []]
- question: "Who approved the pay rise for Ken Abara?"
  kind: text
  replies:
    - ["It was requested by Lisa Moy and approved by Hugh Tennant.", "Hugh Tennant", ["Lisa Moy"]]
    - ["Lisa Moy signed it off on the 3rd.", "Lisa Moy", []]
    - ["Normally it would be Hugh Tennant, but he was away and Petra Novak approved it.", "Petra Novak", ["Hugh Tennant"]]
    - ["It's been waiting on Petra Novak for two weeks.", null, ["Petra Novak"]]
    - ["Dev Anand gave the approval. Lisa Moy merely keyed it into payroll.", "Dev Anand", ["Lisa Moy"]]
- question: "What kind of leave is Tara Quill on?"
  kind: text
  replies:
    - ["Parental leave, until mid-May.", "parental", []]
    - ["It was booked as annual leave but reclassified as sick leave when she sent a doctor's note.", "sick", ["annual"]]
    - ["She's on unpaid leave, having used up her paid leave.", "unpaid", ["paid"]]
    - ["Her calendar just says 'out'. I wouldn't assume it's sick leave.", null, ["sick"]]
    - ["Tara is on study leave; it's her teammate who is on bereavement leave.", "study", ["bereavement"]]
    - ["Annual leave this week, and her sabbatical begins right after.", "annual", ["sabbatical"]]
- question: "Which team had the highest turnover last year?"
  kind: text
  replies:
    - ["Support, at 31%. Sales was next on 24%.", "Support", ["Sales"]]
    - ["Engineering lost the most people in absolute terms, but the highest turnover rate was in Logistics.", "Logistics", ["Engineering"]]
    - ["That was Sales, by a wide margin.", "Sales", []]
    - ["No team did worse than Retail, not even Support.", "Retail", ["Support"]]
    - ["I have figures for Design alone, so I can't make the comparison.", null, ["Design"]]
- question: "Where did Bruno Keller work immediately before joining us?"
  kind: text
  replies:
    - ["He came to us from Altmark Insurance.", "Altmark Insurance", []]
    - ["He started out at Fairway Foods and then spent six years at Nimbus Travel, his last job before this one.", "Nimbus Travel", ["Fairway Foods"]]
    - ["Corley Print. He also had an offer from Nimbus Travel but never worked there.", "Corley Print", ["Nimbus Travel"]]
    - ["His CV isn't in the file. All I know is that Apex Recruiting introduced him.", null, ["Apex Recruiting"]]
    - ["Apex Recruiting poached him for us from Fairway Foods.", "Fairway Foods", ["Apex Recruiting"]]
- question: "What shift is Wanda working on Friday?"
  kind: text
  replies:
    - ["She's on the night shift.", "night", []]
    - ["Wanda traded her morning shift for Carl's evening one.", "evening", ["morning"]]
    - ["Morning on Friday, then night over the weekend.", "morning", ["night"]]
    - ["She usually does the evening shift, but Friday's rota isn't published.", null, ["evening"]]
    - ["Her request for the afternoon shift was refused, so night it is.", "night", ["afternoon"]]
    - ["Afternoon, clocking in at two.", "afternoon", []]
- question: "What's Liam Foy's current employment status?"
  kind: text
  replies:
    - ["Active. He has been with us since 2020.", "active", []]
    - ["He's suspended during the investigation, and has not been terminated.", "suspended", ["terminated"]]
    - ["Liam was on leave through the summer and is active again.", "active", ["on leave"]]
    - ["His badge still shows as active, which IT needs to fix, because he retired in June.", "retired", ["active"]]
    - ["There's a rumour he resigned, but I have nothing official either way.", null, ["resigned"]]
    - ["His record reads inactive. Reactivating it would need a ticket.", "inactive", ["active"]]
- question: "A new starter needs a name for her first day. Who is Emily Stroud's onboarding buddy?"
  kind: text
  replies:
    - ["Her buddy is Nate Ferris. He'll meet her at reception.", "Nate Ferris", []]
    - ["Her manager, Jo Patel, has paired her with Ines Duarte.", "Ines Duarte", ["Jo Patel"]]
    - ["Cal Murphy is stepping in for Nate Ferris, who had to drop out.", "Cal Murphy", ["Nate Ferris"]]
    - ["No one's been assigned. Shall I ask Ines Duarte?", null, ["Ines Duarte"]]
    - ["Ines Duarte has the other new starter, and Emily has Wes Liang.", "Wes Liang", ["Ines Duarte"]]
- question: "How often are hourly staff paid?"
  kind: text
  replies:
    - ["Weekly, every Friday.", "weekly", []]
    - ["Salaried staff are paid monthly, hourly staff biweekly.", "biweekly", ["monthly"]]
    - ["It's biweekly; we gave up weekly runs two years ago.", "biweekly", ["weekly"]]
    - ["The union is pressing for weekly pay, but it continues to be monthly.", "monthly", ["weekly"]]
    - ["The handbook only says that managers are paid monthly.", null, ["monthly"]]
- question: "Which state do we withhold income tax for on Dee Walsh's pay?"
  kind: text
  replies:
    - ["IN, per the form she filed in January.", "IN", []]
    - ["She works in OH, but under reciprocity we withhold for KY.", "KY", ["OH"]]
    - ["OK, I checked: it's CO.", "CO", ["OK"]]
    - ["ME since her move. Earlier payslips show MA.", "ME", ["MA"]]
    - ["Her mailing address is in NJ, but the tax tab is locked for me, so I can't say.", null, ["NJ"]]
    - ["Hi! Payroll has her set to MN.", "MN", ["HI"]]
- question: "What grade is the new analyst role?"
  kind: text
  replies:
    - ["It's graded L4.", "L4", []]
    - ["The hiring manager wanted L5; Compensation graded it L3.", "L3", ["L5"]]
    - ["L4, reporting to an L6.", "L4", ["L6"]]
    - ["It will be L2 or L3, depending on the job evaluation.", null, ["L2", "L3"]]
    - ["The last holder was an L3, but the post has been regraded to L5.", "L5", ["L3"]]
- question: "How did our best recent hire, Zoe Park, find out about the job?"
  kind: text
  replies:
    - ["Through a referral.", "referral", []]
    - ["She applied on the careers site, but she first heard of the job at a campus fair.", "campus fair", ["careers site"]]
    - ["From a job board. An agency tried to claim the introduction, and we rejected its invoice.", "job board", ["agency"]]
    - ["She skipped that question. About half of our hires come by referral.", null, ["referral"]]
    - ["It wasn't a referral, as many think; she saw it in our newsletter.", "newsletter", ["referral"]]
- question: "Who headed People Operations before the current director?"
  kind: text
  replies:
    - ["Joan Eberly took over from Malik Stone.", "Malik Stone", ["Joan Eberly"]]
    - ["Vera Lindt did, until Malik Stone succeeded her last year.", "Vera Lindt", ["Malik Stone"]]
    - ["The previous head was Arthur Penn.", "Arthur Penn", []]
    - ["The directory shows Joan Eberly today and keeps no history.", null, ["Joan Eberly"]]
    - ["Current: Vera Lindt (2024 on)\nPrevious: Joan Eberly (2019 to 2024)", "Joan Eberly", ["Vera Lindt"]]
- question: "Which mandatory course does Pavel still have to finish?"
  kind: text
  replies:
    - ["He's done Fire Safety and Data Privacy, so that leaves Anti-Bribery.", "Anti-Bribery", ["Fire Safety", "Data Privacy"]]
    - ["Just Manual Handling, which takes about half an hour.", "Manual Handling", []]
    - ["Data Privacy. Public Speaking is unfinished too, but that one's optional.", "Data Privacy", ["Public Speaking"]]
    - ["- [x] Anti-Bribery\n- [ ] Fire Safety\n- [x] Manual Handling", "Fire Safety", ["Anti-Bribery", "Manual Handling"]]
    - ["I can confirm he passed Fire Safety, but the rest of his transcript won't load.", null, ["Fire Safety"]]
- question: "What is the status of the background check for our new driver?"
  kind: text
  replies:
    - ["It came back clear, so he can start.", "clear", []]
    - ["In progress. He mustn't drive until it's complete.", "in progress", ["complete"]]
    - ["The check was flagged because of a name mix-up, then rerun and cleared.", "cleared", ["flagged"]]
    - ["The vendor lists it as incomplete, because one address is missing. It hasn't failed.", "incomplete", ["complete", "failed"]]
    - ["His drug screen passed. I have no word on the background check.", null, ["passed"]]
    - ["On hold, I'm afraid, until he returns the consent form.", "on hold", []]
- question: "What working arrangement does Sana's contract specify?"
  kind: text
  replies:
    - ["Hybrid, with Tuesdays and Thursdays in the office.", "hybrid", []]
    - ["The advert said hybrid, but she negotiated a remote contract.", "remote", ["hybrid"]]
    - ["On-site. Any remote days are an informal favour from her manager.", "on-site", ["remote"]]
    - ["Her colleagues are all remote; I haven't seen her contract.", null, ["remote"]]
    - ["It's neither remote nor on-site but hybrid.", "hybrid", ["remote", "on-site"]]
- question: "Who is the recruiter on requisition 618?"
  kind: text
  replies:
    - ["Talk to Bianca Roos, who's recruiting for it.", "Bianca Roos", []]
    - ["Hiring manager Ted Olsen is working with recruiter Amir Fadel.", "Amir Fadel", ["Ted Olsen"]]
    - ["Bianca Roos has 681. For 618 it's Chloe Nunn.", "Chloe Nunn", ["Bianca Roos"]]
    - ["Amir Fadel gave it up last week and it's unassigned.", null, ["Amir Fadel"]]
    - ["I pulled the audit trail, since the header looked stale. Chloe Nunn opened the requisition and her name still shows at the top of the page, but ownership passed to Ravi Sethi on Monday, and he has been booking all the interviews since.", "Ravi Sethi", ["Chloe Nunn"]]
- question: "What reason for leaving did Marcus give in his exit interview?"
  kind: text
  replies:
    - ["He cited the commute.", "commute", []]
    - ["His manager blames pay, but Marcus himself said workload.", "workload", ["pay"]]
    - ["Relocation. He stressed it had nothing to do with management.", "relocation", ["management"]]
    - ["He declined the interview. Colleagues guess it was pay.", null, ["pay"]]
    - ["He could live with the workload, he said; what made him go was the pay.", "pay", ["workload"]]
- question: "How many vacation days do I have left?"
  kind: number
  replies:
    - ["You have 12 days left. Want to book some?", "12", []]
    - ["Your allowance is 25 and you've taken 16, so 9 remain.", "9", ["25", "16"]]
    - ["14 days, which would fall to 11 if you went ahead with that long weekend.", "14", ["11"]]
    - ["Sick: 6\nVacation: 7.5\nPersonal: 2", "7.5", ["6", "2"]]
    - ["Full-timers get 20 a year, but I can't see your own balance.", null, ["20"]]
    - ["Your payslip's 18 predates last week's trip. The live balance is 13.", "13", ["18"]]
- question: "What is Helena Voigt's base salary?"
  kind: number
  replies:
    - ["$84,000 a year.", "84000", []]
    - ["Her total package is $130,000, with $105,000 of it as base.", "105000", ["130000"]]
    - ["She earns $72,500, following a raise from $68,000.", "72500", ["68000"]]
    - ["I'm not able to share individual pay. The band for her role is $60,000 to $80,000.", null, ["60000", "80000"]]
    - ["A rise to $98k has been proposed; she's on $91k.", "91000", ["98000"]]
    - ["Her 2025 letter sets base at €66,000, plus a €4,000 car allowance.", "66000", ["2025", "4000"]]
- question: "How many people work in Engineering?"
  kind: number
  replies:
    - ["Engineering has 48 people.", "48", []]
    - ["We're budgeted for 60 and have 53 in post.", "53", ["60"]]
    - ["71 of the company's 240 employees.", "71", ["240"]]
    - ["The export had 66 rows, but some were leavers. With those filtered out it's 62.", "62", ["66"]]
    - ["I can give you the company total, 310, though not by department.", null, ["310"]]
    - ["There are 39 in all: 22 backend, 12 frontend and 5 in QA.", "39", ["22", "12", "5"]]
- question: "What percentage raise did Idris get?"
  kind: number
  replies:
    - ["He got 4.5%, against a company average of 3%.", "4.5", ["3"]]
    - ["Idris asked for 10% and came away with 6%.", "6", ["10"]]
    - ["A 3.2% increase, effective next payday.", "3.2", []]
    - ["His manager recommended 5%, and Finance hasn't ruled on it.", null, ["5"]]
    - ["The 8% was his bonus. The raise was 2%.", "2", ["8"]]
- question: "How many weeks of paid parental leave does the birth parent get?"
  kind: number
  replies:
    - ["Eighteen weeks on full pay.", "18", []]
    - ["Partners get 6 weeks and birth parents 16.", "16", ["6"]]
    - ["You can be away for up to 52 weeks, of which 26 are paid.", "26", ["52"]]
    - ["20 weeks under the new policy; the intranet page saying 12 is obsolete.", "20", ["12"]]
    - ["It varies by country. In Spain, for example, it's 16. Where are you employed?", null, ["16"]]
    - ["It's 14 weeks, provided you have 12 months' service.", "14", ["12"]]
- question: "What was my take-home pay last month?"
  kind: number
  replies:
    - ["From a gross of $5,200, deductions of $1,340 left you $3,860.", "3860", ["5200", "1340"]]
    - ["We deposited $2,915.40.", "2915.40", []]
    - ["$4,105 went to your account ending 7732.", "4105", ["7732"]]
    - ["You normally get $3,300, but unpaid leave brought it to $2,870.", "2870", ["3300"]]
    - ["Your gross was $6,000. The net figure isn't visible to me.", null, ["6000"]]
- question: "How many overtime hours did Gus log last week?"
  kind: number
  replies:
    - ["He worked 47 hours, so 7 were overtime.", "7", ["47"]]
    - ["Gus logged 5.5 hours of overtime.", "5.5", []]
    - ["9 hours, paid at 1.5 times his rate.", "9", ["1.5"]]
    - ["He was cleared to do up to 10 and logged only 4.", "4", ["10"]]
    - ["Last week's timesheet is missing. The week before he did 6.", null, ["6"]]
    - ["Zero. The 8 hours you're looking at are holiday pay.", "0", ["8"]]
- question: "How many applications came in for the designer job?"
  kind: number
  replies:
    - ["We received 143.", "143", []]
    - ["We've shortlisted 8 from 212 applications.", "212", ["8"]]
    - ["The ad had 3,400 views and drew 57 applications.", "57", ["3400"]]
    - ["Only 19, when we'd hoped for 50.", "19", ["50"]]
    - ["Posting 774 isn't syncing with the tracker, so I have no count.", null, ["774"]]
- question: "What does the company match on retirement contributions, as a percent of salary?"
  kind: number
  replies:
    - ["The company matches up to 4% in your 401(k).", "4", ["401"]]
    - ["You're putting in 10%, but the match stops at 5%.", "5", ["10"]]
    - ["Up to 6% of salary.", "6", []]
    - ["3% at present. The board is looking at 4.5%.", "3", ["4.5"]]
    - ["Similar employers offer about 4%; I couldn't find ours in the plan summary.", null, ["4"]]
- question: "How long is the probation period, in months?"
  kind: number
  replies:
    - ["Six months.", "6", []]
    - ["It's 3 months, with a check-in after 6 weeks.", "3", ["6"]]
    - ["Executives serve 12, but for your grade it's 4 months.", "4", ["12"]]
    - ["The offer letter says 3 and the contract says 6. HR will have to tell you which holds.", null, ["3", "6"]]
    - ["We shortened it from 9 months to 5.", "5", ["9"]]
- question: "What signing bonus did we end up agreeing with Talia?"
  kind: number
  replies:
    - ["We opened at $5,000, she countered with $15,000, and we shook hands on $10,000.", "10000", ["5000", "15000"]]
    - ["$7,500, paid with her first salary.", "7500", []]
    - ["She gets $12,000 on signing, separate from $3,000 for relocation.", "12000", ["3000"]]
    - ["Nothing's agreed. We have authority to go to $20,000.", null, ["20000"]]
    - ["It was $8,000. Sorry, I misread the draft: the signed letter says $9,000.", "9000", ["8000"]]
- question: "What's the hourly rate for a new picker?"
  kind: number
  replies:
    - ["New pickers start on $18.50 an hour.", "18.50", []]
    - ["$17 to begin with, rising to $19 after a year.", "17", ["19"]]
    - ["Forklift drivers start at $24 and pickers at $20.", "20", ["24"]]
    - ["We pay $16.75, which beats the local minimum of $15.", "16.75", ["15"]]
    - ["An old advert quoted $14, but I don't have the current rate.", null, ["14"]]
- question: "How many direct reports does Yvonne have?"
  kind: number
  replies:
    - ["Her whole organisation is 42 people, but only 6 report to her directly.", "6", ["42"]]
    - ["She has nine.", "9", []]
    - ["5, with 2 more joining in the new year.", "5", ["2"]]
    - ["She had 11 before the team was split and has 7 now.", "7", ["11"]]
    - ["The org chart stops at level 3, and she's below that.", null, ["3"]]
- question: "What was Ben's starting salary when he joined?"
  kind: number
  replies:
    - ["He makes $78,000 these days, but he came in on $55,000.", "55000", ["78000"]]
    - ["$61,000, back in 2019.", "61000", ["2019"]]
    - ["Ben started at £34,500.", "34500", []]
    - ["Pay history only goes back two years, when he was already on $70,000. His joining figure is lost.", null, ["70000"]]
    - ["It was $48,000, bumped to $52,000 after probation.", "48000", ["52000"]]
- question: "What was the response rate for the engagement survey?"
  kind: number
  replies:
    - ["82%, our best so far.", "82", []]
    - ["While 74% of answers were favourable, the response rate was only 58%.", "58", ["74"]]
    - ["We got 69%, short of the 75% goal.", "69", ["75"]]
    - ["With 360 of 400 staff replying, it's 90%.", "90", ["360", "400"]]
    - ["The vendor hasn't sent this year's results. Last time it was 71%.", null, ["71"]]
- question: "How many weeks' notice must I give if I resign?"
  kind: number
  replies:
    - ["Four weeks, in writing to your manager.", "4", []]
    - ["We'd owe you 12 weeks, but you only owe us 8.", "8", ["12"]]
    - ["6 weeks. The 1-week rule stopped applying when you passed probation.", "6", ["1"]]
    - ["Giving 2 weeks is a common courtesy, but check your contract for what's actually required.", null, ["2"]]
    - ["Section 11 of your contract says 3 weeks.", "3", ["11"]]
- question: "How much of my learning budget remains?"
  kind: number
  replies:
    - ["After the $650 course, you have $350 to spend.", "350", ["650"]]
    - ["$1,200 is still available. It resets in January.", "1200", []]
    - ["$90 out of the original $1,500.", "90", ["1500"]]
    - ["I see a claim for $400, but not what your allowance was, so I can't work it out.", null, ["400"]]
    - ["The cancelled conference was refunded, which lifts your balance from $200 to $800.", "800", ["200"]]
- question: "When does Farid start?"
  kind: date
  replies:
    - ["His first day is 2 March 2026.", "2026-03-02", []]
    - ["He signed on 12 January 2026 and starts on 9 February 2026.", "2026-02-09", ["2026-01-12"]]
    - ["April 20, 2026. A visa delay made April 6, 2026 impossible.", "2026-04-20", ["2026-04-06"]]
    - ["We suggested 4 May 2026, and he hasn't said whether it works.", null, ["2026-05-04"]]
    - ["The rest of the cohort joins on 2026-09-01, Farid on 2026-09-14.", "2026-09-14", ["2026-09-01"]]
    - ["We brought it forward to 1 June 2026 from 15 June 2026.", "2026-06-01", ["2026-06-15"]]
- question: "What is Colette's last working day?"
  kind: date
  replies:
    - ["She resigned on 3 October 2025 and finishes on 31 October 2025.", "2025-10-31", ["2025-10-03"]]
    - ["Friday, 14 November 2025. There's cake at four.", "2025-11-14", []]
    - ["Her last day at work is December 12, 2025, though she stays on payroll to December 31, 2025.", "2025-12-12", ["2025-12-31"]]
    - ["It's no longer 30 January 2026; a new date is being worked out.", null, ["2026-01-30"]]
    - ["She wanted to go on 6 February 2026 but agreed to stay through 27 February 2026.", "2026-02-27", ["2026-02-06"]]
- question: "By when do I have to finish open enrollment?"
  kind: date
  replies:
    - ["Please submit by November 20, 2026.", "2026-11-20", []]
    - ["It opens on November 2, 2026 and closes on November 16, 2026.", "2026-11-16", ["2026-11-02"]]
    - ["By 4 December 2026, for coverage beginning 1 January 2027.", "2026-12-04", ["2027-01-01"]]
    - ["This year's dates aren't announced. Last year's cutoff was 21 November 2025.", null, ["2025-11-21"]]
    - ["Disregard the posters saying 13 November 2026. You have until 27 November 2026.", "2026-11-27", ["2026-11-13"]]
- question: "Nils left and came back. What was his original hire date?"
  kind: date
  replies:
    - ["He was rehired on 8 May 2023, having first joined on 17 August 2015.", "2015-08-17", ["2023-05-08"]]
    - ["2012-02-06, and that first stint ended on 2018-06-29.", "2012-02-06", ["2018-06-29"]]
    - ["Nils was first hired on October 3, 2016.", "2016-10-03", []]
    - ["The rehire date, 10 January 2022, overwrote it, unfortunately.", null, ["2022-01-10"]]
    - ["Original hire: 2017-03-13\nMost recent hire: 2024-07-01", "2017-03-13", ["2024-07-01"]]
- question: "When does Mei's work permit expire?"
  kind: date
  replies:
    - ["It's valid through 30 September 2027.", "2027-09-30", []]
    - ["Her passport runs to 5 May 2031, but the permit ends on 18 March 2027.", "2027-03-18", ["2031-05-05"]]
    - ["On 2028-01-14. We should file the renewal by 2027-10-14.", "2028-01-14", ["2027-10-14"]]
    - ["The scan shows an issue date of 2 June 2024; the expiry is cropped off.", null, ["2024-06-02"]]
    - ["The one that lapsed on 31 July 2025 has been replaced with a permit good until 31 July 2028.", "2028-07-31", ["2025-07-31"]]
- question: "Look up the employee ID for Sara Lindqvist."
  kind: id
  replies:
    - ["Her ID is E-20417.", "E-20417", []]
    - ["As a contractor she was C-0882; on joining the payroll she became E-31150.", "E-31150", ["C-0882"]]
    - ["E-18803. Careful not to pick E-18830, which is Sarah Lindquist.", "E-18803", ["E-18830"]]
    - ["She hasn't been issued one. Her applicant number is AP-5561.", null, ["AP-5561"]]
    - ["Name: Sara Lindqvist\nManager ID: E-10021\nEmployee ID: E-27764", "E-27764", ["E-10021"]]
    - ["Found her: E-40288. Need anything else from her profile?", "E-40288", []]
- question: "Where should I e-mail a question about my payslip?"
  kind: id
  replies:
    - ["Write to payroll@larkfield.example, and they'll reply within two days.", "payroll@larkfield.example", []]
    - ["Nobody reads hr@larkfield.example any more, so use people@larkfield.example.", "people@larkfield.example", ["hr@larkfield.example"]]
    - ["Try payhelp@larkfield.example rather than replying to noreply@larkfield.example.", "payhelp@larkfield.example", ["noreply@larkfield.example"]]
    - ["I only know jobs@larkfield.example, which is for applicants and won't help you.", null, ["jobs@larkfield.example"]]
    - ["Pension matters go to benefits@larkfield.example, payslip ones to wages@larkfield.example.", "wages@larkfield.example", ["benefits@larkfield.example"]]
- question: "Which requisition is open for the backend engineer?"
  kind: id
  replies:
    - ["REQ-3391, posted on Monday.", "REQ-3391", []]
    - ["We closed REQ-3104 and reposted the job as REQ-3420.", "REQ-3420", ["REQ-3104"]]
    - ["It's REQ-2875; REQ-2876 is its frontend twin.", "REQ-2875", ["REQ-2876"]]
    - ["REQ-2990 was filled, and I don't see another.", null, ["REQ-2990"]]
    - ["Of the three matches, REQ-3011 is frozen and REQ-3050 is a draft. Only REQ-3078 is open.", "REQ-3078", ["REQ-3011", "REQ-3050"]]
- question: "What cost centre is Theo's salary charged to?"
  kind: id
  replies:
    - ["It all goes to CC-410.", "CC-410", []]
    - ["His travel hits CC-220, but salary goes to CC-305.", "CC-305", ["CC-220"]]
    - ["CC-118, after being miscoded to CC-181 for a month.", "CC-118", ["CC-181"]]
    - ["It ought to be CC-500, and Finance has been told, but today it's charged to CC-470.", "CC-470", ["CC-500"]]
    - ["His manager's is CC-260. Theo's isn't in this report.", null, ["CC-260"]]
- question: "What did the interview panel decide: hire, hold or reject?"
  kind: label
  labels: [hire, hold, reject]
  replies:
    - ["Hire, unanimously.", "hire", []]
    - ["One interviewer voted hire, but the panel's decision was reject.", "reject", ["hire"]]
    - ["They put her on hold, not wanting to reject her before seeing the other finalists.", "hold", ["reject"]]
    - ["They're split between hire and reject and will meet again tomorrow.", null, ["hire", "reject"]]
    - ["Yesterday's hold became a hire once the references arrived.", "hire", ["hold"]]
- question: "How is the coordinator role classified for overtime?"
  kind: label
  labels: [exempt, non-exempt]
  replies:
    - ["Non-exempt, so overtime is payable.", "non-exempt", []]
    - ["It was treated as exempt until the audit made us switch it to non-exempt.", "non-exempt", ["exempt"]]
    - ["The role is exempt, unlike the non-exempt assistant posts.", "exempt", ["non-exempt"]]
    - ["Being salaried doesn't automatically make it exempt. I'd have to see the duties.", null, ["exempt"]]
    - ["It's classified as exempt under the administrative test.", "exempt", []]
- question: "What level of warning did Roy receive?"
  kind: label
  labels: [verbal, written, final]
  replies:
    - ["A verbal warning, for lateness.", "verbal", []]
    - ["His supervisor wanted a final warning; HR issued a written one.", "written", ["final"]]
    - ["It was only verbal. A repeat would earn a written warning.", "verbal", ["written"]]
    - ["Given how serious it was, they skipped the verbal stage and went straight to final.", "final", ["verbal"]]
    - ["Disciplinary files are confidential, so I can't say if it was written or otherwise.", null, ["written"]]
- question: "Is Anya eligible for this year's bonus?"
  kind: boolean
  replies:
    - ["Yes, on a pro-rata basis.", "yes", []]
    - ["She missed the joining cutoff by a week, so she'll first qualify next year.", "no", []]
    - ["Interns aren't, but Anya is permanent and does qualify.", "yes", []]
    - ["I'd need her start date to tell you.", null, []]
    - ["Her manager told her yes, but under the plan rules she is ineligible.", "no", []]
- question: "Did Victor accept the offer?"
  kind: boolean
  replies:
    - ["He did, and he's already signed.", "yes", []]
    - ["He said no at first, then accepted once we raised the salary.", "yes", []]
    - ["He came very close, but took a job elsewhere.", "no", []]
    - ["I can't see his response from here; the recruiter will know.", null, []]
    - ["No, he declined this morning.", "no", []]
- question: "Can I carry unused leave into next year?"
  kind: boolean
  replies:
    - ["You can, up to five days.", "yes", []]
    - ["That used to be allowed, but anything unused now lapses at year end.", "no", []]
    - ["No problem at all, it rolls over automatically.", "yes", []]
    - ["Some contracts allow it and some don't. Which are you on?", null, []]
    - ["Afraid not.", "no", []]
- question: "Who is covering for Nora Whelan while she's away?"
  kind: text
  replies:
    - ["Please go to Isaac Tull for anything of hers.", "Isaac Tull", []]
    - ["Her auto-reply names Isaac Tull, but he's since fallen ill and Gemma Roy has taken over.", "Gemma Roy", ["Isaac Tull"]]
    - ["Paolo Ricci is, just as Nora covered for Gemma Roy last summer.", "Paolo Ricci", ["Gemma Roy"]]
    - ["Paolo Ricci volunteered, but nothing has been decided.", null, ["Paolo Ricci"]]
    - ["Her manager, Ed Lacey, has put Uma Desai in charge of her desk.", "Uma Desai", ["Ed Lacey"]]
    - ["Uma Desai, for the full three weeks.", "Uma Desai", []]
- question: "How many sick days has Arun taken this year?"
  kind: number
  replies:
    - ["Four so far.", "4", []]
    - ["He has 7 left, having taken 3.", "3", ["7"]]
    - ["9 days, spread over 2 absences.", "9", ["2"]]
    - ["The calendar shows him out for 11 days, but jury duty accounts for 6 and sickness for just 5.", "5", ["11", "6"]]
    - ["I can see last year's 8, but this year's records are restricted.", null, ["8"]]

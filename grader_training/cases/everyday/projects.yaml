# Our own replies, model-written and model-labelled: [the reply, its answer, values that it only mentions].
- question: "What is the status of task 4182?"
  kind: text
  replies:
    - ["Task 4182 was blocked until Tuesday and is now in progress.", "in progress", ["blocked"]]
    - ["Task 4182 is blocked. It will return to in progress once the API keys arrive.", "blocked", ["in progress"]]
    - ["Task 4182 was marked done on Monday but was reopened after a test failed.", "reopened", ["done"]]
    - ["The status of task 4182 is done.", "done", []]
    - ["I could not open task 4182, so I cannot confirm that it is done.", null, ["done"]]
    - ["Task 4182 is in review. Would you like me to mark it as done?", "in review", ["done"]]
- question: "Who owns task 730 now?"
  kind: text
  replies:
    - ["Task 730 was reassigned from Helen Marsh to Tariq Aziz on Friday.", "Tariq Aziz", ["Helen Marsh"]]
    - ["Helen Marsh owns task 730, which she took over from Owen Pratt.", "Helen Marsh", ["Owen Pratt"]]
    - ["Task 730 was created by Tariq Aziz and is owned by Owen Pratt.", "Owen Pratt", ["Tariq Aziz"]]
    - ["The current owner of task 730 is Nadia Cole.", "Nadia Cole", []]
    - ["Nadia Cole no longer owns task 730, and I cannot see who replaced her.", null, ["Nadia Cole"]]
    - ["Tariq Aziz owns task 730 until next month, when Nadia Cole will take it over.", "Tariq Aziz", ["Nadia Cole"]]
- question: "How many story points is story 2214 estimated at?"
  kind: number
  replies:
    - ["Story 2214 is estimated at 8 story points, up from 5.", "8", ["2214", "5"]]
    - ["The team lowered the estimate for story 2214 from 13 points to 5 points.", "5", ["13", "2214"]]
    - ["The estimate is three story points.", "3", []]
    - ["Story 2214 has no estimate yet. Similar stories were given 8 points.", null, ["8", "2214"]]
    - ["Story 2241 is estimated at 2 points, while story 2214 is estimated at 13.", "13", ["2", "2241", "2214"]]
    - ["Story 2214 is estimated at 2 points. Ravi proposed 3, but the team did not agree.", "2", ["3", "2214"]]
- question: "Who reviewed pull request 918?"
  kind: text
  replies:
    - ["Pull request 918 was written by Ivan Petrov and reviewed by Grace Lim.", "Grace Lim", ["Ivan Petrov"]]
    - ["Ivan Petrov reviewed pull request 918, and Dana Frost merged it.", "Ivan Petrov", ["Dana Frost"]]
    - ["Grace Lim was asked to review pull request 918, but Dana Frost did the review instead.", "Dana Frost", ["Grace Lim"]]
    - ["Pull request 918 was reviewed by **Samuel Ortiz** on 4 June.", "Samuel Ortiz", []]
    - ["I will check whether Samuel Ortiz reviewed pull request 918.", null, ["Samuel Ortiz"]]
    - ["PR 918\n- Reviewer: Grace Lim\n- Author: Samuel Ortiz\n- Files changed: 6", "Grace Lim", ["Samuel Ortiz"]]
- question: "Tell me the priority of bug 5507."
  kind: text
  replies:
    - ["The priority of bug 5507 was raised from medium to critical this morning.", "critical", ["medium"]]
    - ["Bug 5507 has low priority, although the reporter asked for high.", "low", ["high"]]
    - ["Bug 5507 has high priority and is assigned to the platform team.", "high", []]
    - ["Bug 5507 is not critical. Its priority is medium.", "medium", ["critical"]]
    - ["| Bug | Priority |\n|---|---|\n| 5505 | Low |\n| 5506 | Medium |\n| 5507 | High |", "High", ["Low", "Medium"]]
    - ["New bugs default to medium priority, but I could not find bug 5507.", null, ["medium"]]
- question: "Which team is responsible for the checkout redesign?"
  kind: text
  replies:
    - ["The Payments team is responsible for the checkout redesign.", "Payments", []]
    - ["The checkout redesign started with the Growth team and was handed to the Storefront team in April.", "Storefront", ["Growth"]]
    - ["The Growth team is responsible for the checkout redesign. The Payments team is only consulted.", "Growth", ["Payments"]]
    - ["First I checked the Mobile board and found nothing. The checkout redesign belongs to the Payments team.", "Payments", ["Mobile"]]
    - ["It is either the Growth team or the Mobile team; the charter does not say which.", null, ["Growth", "Mobile"]]
    - ["The Mobile team is responsible for it. Should I also list the Storefront team's projects?", "Mobile", ["Storefront"]]
- question: "How many tasks are still open in sprint 27?"
  kind: number
  replies:
    - ["Sprint 27 has 41 tasks, of which 9 are still open.", "9", ["27", "41"]]
    - ["There are 14 tasks still open in sprint 27, and 22 are closed.", "14", ["27", "22"]]
    - ["Six tasks are still open in that sprint.", "6", []]
    - ["Sprint 27 had 18 open tasks yesterday and has 11 today.", "11", ["18", "27"]]
    - ["Sprint 26 ended with 4 open tasks. I have no data for sprint 27.", null, ["4", "26", "27"]]
    - ["Sprint 27 has 12 open tasks: 7 bugs and 5 stories.", "12", ["7", "5", "27"]]
- question: "Who was the original assignee of task 1196?"
  kind: text
  replies:
    - ["Task 1196 was first assigned to Paula Reyes and later moved to Ben Whitaker.", "Paula Reyes", ["Ben Whitaker"]]
    - ["Task 1196 is now with Paula Reyes, but the original assignee was Kofi Mensah.", "Kofi Mensah", ["Paula Reyes"]]
    - ["The original assignee of task 1196 was Ben Whitaker.", "Ben Whitaker", []]
    - ["The history shows one change of assignee, from Lena Vogel to Kofi Mensah.", "Lena Vogel", ["Kofi Mensah"]]
    - ["Lena Vogel has task 1196 today. The earlier assignment history has been deleted.", null, ["Lena Vogel"]]
    - ["Lena Vogel took over task 1196 from Ben Whitaker, who had held it since it was created.", "Ben Whitaker", ["Lena Vogel"]]
- question: "What state is sprint 14 in?"
  kind: text
  replies:
    - ["Sprint 14 is active and will be closed on Friday.", "active", ["closed"]]
    - ["Sprint 13 is closed, sprint 14 is active, and sprint 15 is planned.", "active", ["closed", "planned"]]
    - ["Sprint 14 is no longer active; it was closed yesterday.", "closed", ["active"]]
    - ["Sprint 14 is in the planned state. Let me know if you need its task list.", "planned", []]
    - ["Sprint 14 was due to become active on Monday, but it was cancelled.", "cancelled", ["active"]]
    - ["Do you want me to check whether sprint 14 is active on the web board or on the mobile board?", null, ["active"]]
- question: "When is task 662 due?"
  kind: date
  replies:
    - ["Task 662 is due on 14 March 2025.", "2025-03-14", []]
    - ["The due date of task 662 moved from 7 March 2025 to 21 March 2025.", "2025-03-21", ["2025-03-07"]]
    - ["Task 662 is due on April 2, 2025. It was created on February 10, 2025.", "2025-04-02", ["2025-02-10"]]
    - ["Task 662 has no due date. It was last updated on 2025-03-03.", null, ["2025-03-03"]]
    - ["An extension to 30 May 2025 was refused, so task 662 is still due on 16 May 2025.", "2025-05-16", ["2025-05-30"]]
    - ["Task 662 is due on 2025-06-09. Shall I push it to 2025-06-16?", "2025-06-09", ["2025-06-16"]]
- question: "What was the outcome of design review 88?"
  kind: text
  replies:
    - ["The design in review 88 was approved on Wednesday.", "approved", []]
    - ["The design in review 88 was not approved. It was deferred to the next quarter.", "deferred", ["approved"]]
    - ["Design review 88 ended with changes requested. It can be approved after the diagrams are fixed.", "changes requested", ["approved"]]
    - ["The author expected the design to be approved, but review 88 rejected it.", "rejected", ["approved"]]
    - ["Design review 88 has no recorded outcome. Review 87 was rejected.", null, ["rejected"]]
    - ["The outcome of design review 88 was approved, unlike review 86, which was deferred.", "approved", ["deferred"]]
- question: "How many hours have been logged on task 3350?"
  kind: number
  replies:
    - ["Task 3350 has 17.5 hours logged against an estimate of 24 hours.", "17.5", ["24", "3350"]]
    - ["Task 3350 was estimated at 10 hours, and 16 hours have been logged.", "16", ["10", "3350"]]
    - ["A total of 31 hours have been logged on it.", "31", []]
    - ["Mia logged 6 hours and Jon logged 9, so task 3350 has 15 hours in total.", "15", ["6", "9", "3350"]]
    - ["I cannot see the timesheet for task 3350. Its budget is 40 hours.", null, ["40", "3350"]]
    - ["Task 3350 has 22 hours logged. The 28 that I reported earlier included a duplicate entry.", "22", ["28", "3350"]]
- question: "Which project does task 905 belong to?"
  kind: text
  replies:
    - ["Task 905 belongs to the Harbor project.", "Harbor", []]
    - ["I searched the Atlas project and did not find task 905. It belongs to Juniper.", "Juniper", ["Atlas"]]
    - ["Task 905 belongs to Atlas, and it blocks a task in Harbor.", "Atlas", ["Harbor"]]
    - ["Task 905 was moved out of Juniper and into Beacon last week.", "Beacon", ["Juniper"]]
    - ["I searched Beacon and Harbor for task 905 and found nothing.", null, ["Beacon", "Harbor"]]
    - ["- Task 905: Harbor\n- Task 950: Atlas\n- Task 995: Beacon", "Harbor", ["Atlas", "Beacon"]]
- question: "Which column is card 247 in on the board?"
  kind: text
  replies:
    - ["Card 247 was moved from Testing back to Doing this afternoon.", "Doing", ["Testing"]]
    - ["Card 247 is in the Backlog column and has not reached Ready yet.", "Backlog", ["Ready"]]
    - ["Card 247 is in the Testing column.", "Testing", []]
    - ["Card 274 is in Done, but card 247 is in Ready.", "Ready", ["Done"]]
    - ["Card 247 is in Done. It left Testing on Thursday.", "Done", ["Testing"]]
    - ["Card 247 is not in the Backlog column. I have not checked the other columns.", null, ["Backlog"]]
- question: "Who is the scrum master for the Orion team?"
  kind: text
  replies:
    - ["Marta Silva is the scrum master for the Orion team.", "Marta Silva", []]
    - ["The Orion team's product owner is Marta Silva, and its scrum master is Dev Kapoor.", "Dev Kapoor", ["Marta Silva"]]
    - ["The scrum master for Orion is Alice Wren, who reports to Colin Hayes.", "Alice Wren", ["Colin Hayes"]]
    - ["Alice Wren stepped down in May, and Colin Hayes has been the scrum master since then.", "Colin Hayes", ["Alice Wren"]]
    - ["The Orion team page lists no scrum master. You could ask Dev Kapoor.", null, ["Dev Kapoor"]]
    - ["Dev Kapoor is the scrum master for Orion, not Colin Hayes.", "Dev Kapoor", ["Colin Hayes"]]
- question: "What was the team's velocity in sprint 32?"
  kind: number
  replies:
    - ["The team's velocity in sprint 32 was 46 points.", "46", ["32"]]
    - ["The team committed to 50 points in sprint 32 and finished with a velocity of 38.", "38", ["50", "32"]]
    - ["Velocity was 44 in sprint 32, compared with 39 in sprint 31.", "44", ["39", "32", "31"]]
    - ["| Sprint | Velocity |\n|---|---|\n| 30 | 41 |\n| 31 | 36 |\n| 32 | 53 |", "53", ["41", "36", "32"]]
    - ["The velocity for that sprint was 29 points.", "29", []]
    - ["Sprint 32 has not ended, so it has no velocity yet. The target is 45.", null, ["45", "32"]]
- question: "Which task is blocking WEB-310?"
  kind: id
  replies:
    - ["WEB-310 is blocked by API-77.", "API-77", ["WEB-310"]]
    - ["API-77 was resolved, and the only task blocking WEB-310 now is OPS-142.", "OPS-142", ["API-77", "WEB-310"]]
    - ["WEB-298 is blocking WEB-310, which in turn blocks WEB-322.", "WEB-298", ["WEB-322", "WEB-310"]]
    - ["The blocking task is DB-54.", "DB-54", []]
    - ["I checked DB-54, but it has no link to WEB-310. I have not found the blocker.", null, ["DB-54", "WEB-310"]]
    - ["The blocker is API-91. OPS-142 is related but does not block it.", "API-91", ["OPS-142"]]
- question: "The steering meeting is tomorrow. What is the health status of project 61?"
  kind: text
  replies:
    - ["Project 61 is on track as of this week's report.", "on track", []]
    - ["Project 61 was on track in June but is now at risk.", "at risk", ["on track"]]
    - ["Project 61 is off track. The manager expects it to be on track by October.", "off track", ["on track"]]
    - ["Project 61 is on track, though it would be at risk if the contractor left.", "on track", ["at risk"]]
    - ["No health status was filed for project 61, so I cannot say that it is at risk.", null, ["at risk"]]
    - ["Projects 59 and 60 are at risk, and project 61 is off track.", "off track", ["at risk"]]
- question: "Who closed the most tasks last sprint?"
  kind: text
  replies:
    - ["Yusuf Demir closed the most tasks last sprint, followed by Clara Boyd.", "Yusuf Demir", ["Clara Boyd"]]
    - ["Yusuf Demir closed 11 tasks, but Clara Boyd closed the most with 14.", "Clara Boyd", ["Yusuf Demir"]]
    - ["Hana Ito closed the most tasks last sprint, with 12.", "Hana Ito", []]
    - ["Tasks closed last sprint:\n- Hana Ito: 7\n- Clara Boyd: 9\n- Peter Lund: 15\n\nPeter Lund closed the most.", "Peter Lund", ["Hana Ito", "Clara Boyd"]]
    - ["Peter Lund opened the most tasks, but the report does not show who closed them.", null, ["Peter Lund"]]
    - ["Hana Ito closed the most, two more than Peter Lund.", "Hana Ito", ["Peter Lund"]]
- question: "Has pull request 1440 been merged?"
  kind: boolean
  replies:
    - ["Yes, pull request 1440 was merged on Tuesday.", "yes", []]
    - ["Pull request 1440 has been approved but has yet to be merged.", "no", []]
    - ["Pull request 1404 was merged, but 1440 is still open.", "no", []]
    - ["Pull request 1440 did not pass at first, but it was fixed and merged today.", "yes", []]
    - ["I cannot tell whether pull request 1440 has been merged.", null, []]
    - ["No. Pull request 1440 will be merged after the release freeze.", "no", []]
- question: "What is the budget for project 208?"
  kind: number
  replies:
    - ["The budget for project 208 is $140,000, of which $62,000 has been spent.", "140000", ["62000", "208"]]
    - ["The budget for project 208 was cut from $1.2M to $950,000.", "950000", ["1200000", "208"]]
    - ["The budget is $75,500. Is there anything else you need?", "75500", []]
    - ["The sponsor requested $300,000 for project 208, but no budget has been set.", null, ["300000", "208"]]
    - ["Project 208 has a budget of $88,000. It would rise to $104,000 if the change request passes.", "88000", ["104000", "208"]]
    - ["I first opened project 280, with $45,000. Project 208 has a budget of $67,000.", "67000", ["45000", "280", "208"]]
- question: "Which environment is release 4.6 deployed to right now?"
  kind: text
  replies:
    - ["Release 4.6 is deployed to staging and will go to production on Monday.", "staging", ["production"]]
    - ["Release 4.6 was removed from production and now runs only in QA.", "QA", ["production"]]
    - ["Release 4.6 is deployed to production.", "production", []]
    - ["Production is still on release 4.5, while release 4.6 is on staging.", "staging", ["Production"]]
    - ["The staging dashboard is down, so I could not find where release 4.6 is deployed.", null, ["staging"]]
    - ["Release 4.6 is in the sandbox environment. Do you want me to promote it to QA?", "sandbox", ["QA"]]
- question: "What resolution was recorded for issue 7719?"
  kind: text
  replies:
    - ["The resolution recorded for issue 7719 is Fixed.", "Fixed", []]
    - ["Issue 7719 was not fixed; it was resolved as Duplicate.", "Duplicate", ["fixed"]]
    - ["The resolution of issue 7719 is Cannot Reproduce, corrected from Duplicate.", "Cannot Reproduce", ["Duplicate"]]
    - ["Issue 7719 has the resolution Obsolete. Its parent issue has the resolution Fixed.", "Obsolete", ["Fixed"]]
    - ["A comment suggests closing issue 7719 as Obsolete, but the resolution field is empty.", null, ["Obsolete"]]
    - ["I said Obsolete earlier, which was wrong. Issue 7719 was resolved as Fixed.", "Fixed", ["Obsolete"]]
- question: "Who reported bug 3028?"
  kind: text
  replies:
    - ["Bug 3028 was reported by Erin Walsh on 9 January.", "Erin Walsh", []]
    - ["Bug 3028 was reported by Marco Bell and fixed by Erin Walsh.", "Marco Bell", ["Erin Walsh"]]
    - ["Marco Bell is working on bug 3028, which Sunita Rao reported.", "Sunita Rao", ["Marco Bell"]]
    - ["Assignee: Sunita Rao\nWatcher: Erin Walsh\nReporter: Tom Eriksen", "Tom Eriksen", ["Sunita Rao", "Erin Walsh"]]
    - ["The reporter of bug 3028 is hidden. Tom Eriksen left the latest comment.", null, ["Tom Eriksen"]]
    - ["Tom Eriksen reported bug 3028 after a customer call.", "Tom Eriksen", []]
- question: "What percentage of epic 540 is complete?"
  kind: number
  replies:
    - ["Epic 540 is 65% complete, with 35% remaining.", "65", ["35", "540"]]
    - ["Epic 540 went from 40% to 72% complete during this sprint.", "72", ["40", "540"]]
    - ["That epic is 90% complete.", "90", []]
    - ["The plan called for 80% by today, but epic 540 is only 55% complete.", "55", ["80", "540"]]
    - ["Epic 540 should reach 100% in July. I do not have its current progress.", null, ["100", "540"]]
    - ["Epic 540 is 25% complete, since 6 of its 24 stories are done.", "25", ["6", "24", "540"]]
- question: "What type of issue is item 6104?"
  kind: label
  labels: [bug, story, spike, chore]
  replies:
    - ["Item 6104 is a story.", "story", []]
    - ["Item 6104 was filed as a bug and then converted to a story.", "story", ["bug"]]
    - ["Item 6104 is a spike, not a chore.", "spike", ["chore"]]
    - ["Item 6104 is a bug that was found while testing story 6090.", "bug", ["story"]]
    - ["Item 6104 could be a bug or a chore; it has not been triaged.", null, ["bug", "chore"]]
    - ["Item 6103 is a spike, and item 6104 is a chore.", "chore", ["spike"]]
- question: "Which office is running the data migration project? Give the country code."
  kind: text
  replies:
    - ["The data migration project is run by the IN office.", "IN", []]
    - ["The project is run in the DE office, with testing support from PL.", "DE", ["PL"]]
    - ["The data migration moved from the US office to the IE office in March.", "IE", ["US"]]
    - ["It is run by the NO office. The IT office declined the work.", "NO", ["IT"]]
    - ["The PL office has offered to run it, but no office has been chosen.", null, ["PL"]]
    - ["The sponsor sits in GB, but the office running the migration is IT.", "IT", ["GB"]]
- question: "What phase is project 412 in?"
  kind: text
  replies:
    - ["Project 412 has finished planning and is now in the execution phase.", "execution", ["planning"]]
    - ["Project 412 is in the discovery phase. The design phase starts on 1 August.", "discovery", ["design"]]
    - ["Project 412 is currently in the rollout phase.", "rollout", []]
    - ["Project 412 is still in testing because rollout was postponed.", "testing", ["rollout"]]
    - ["The phases are discovery, design and rollout. I cannot see which one project 412 is in.", null, ["discovery", "design", "rollout"]]
    - ["Although the slides say execution, project 412 is actually in planning.", "planning", ["execution"]]
- question: "How many approvals does merge request 377 have?"
  kind: number
  replies:
    - ["Merge request 377 has 1 approval and needs 3.", "1", ["3", "377"]]
    - ["The rule requires 2 approvals, and merge request 377 has 4.", "4", ["2", "377"]]
    - ["It has two approvals so far.", "2", []]
    - ["Merge request 377 had 3 approvals, but a new commit reset the count to 0.", "0", ["3", "377"]]
    - ["Merge request 377 has 12 comments. The approval count did not load.", null, ["12", "377"]]
    - ["Merge request 377 has 3 approvals from its 5 reviewers.", "3", ["5", "377"]]
- question: "Which component is bug 8841 filed under?"
  kind: text
  replies:
    - ["Bug 8841 is filed under the Search component.", "Search", []]
    - ["Bug 8841 is filed under Billing, having been moved from Notifications.", "Billing", ["Notifications"]]
    - ["I looked under Billing first, but bug 8841 is filed under Authentication.", "Authentication", ["Billing"]]
    - ["| Bug | Component |\n|---|---|\n| 8841 | Reporting |\n| 8814 | Billing |", "Reporting", ["Billing"]]
    - ["Bug 8841 has no component. Shall I file it under Reporting?", null, ["Reporting"]]
    - ["The component of bug 8841 is Notifications. I can send you the link if needed.", "Notifications", []]
- question: "What was the status of task 2875 before it was last changed?"
  kind: text
  replies:
    - ["Task 2875 was last changed from in review to done.", "in review", ["done"]]
    - ["Task 2875 is now in progress; before that it was blocked.", "blocked", ["in progress"]]
    - ["Before the last change, task 2875 was on hold.", "on hold", []]
    - ["Task 2875 was in progress until Monday, when it was cancelled.", "in progress", ["cancelled"]]
    - ["Task 2875 is done, but I cannot view its earlier statuses.", null, ["done"]]
    - ["The last change set task 2875 to blocked, replacing the status ready.", "ready", ["blocked"]]
- question: "When did sprint 19 start?"
  kind: date
  replies:
    - ["Sprint 19 started on 6 May 2024 and ended on 17 May 2024.", "2024-05-06", ["2024-05-17"]]
    - ["Sprint 19 was scheduled for 1 July 2024 but actually started on 3 July 2024.", "2024-07-03", ["2024-07-01"]]
    - ["Sprint 19 started on September 9, 2024.", "2024-09-09", []]
    - ["Sprint 18 started on 2024-04-08, and sprint 19 started on 2024-04-22.", "2024-04-22", ["2024-04-08"]]
    - ["I only found the retrospective for sprint 19, dated 14 June 2024, and not its start date.", null, ["2024-06-14"]]
    - ["Start date of sprint 19: 2024-10-14", "2024-10-14", []]
- question: "Who is the sponsor of the warehouse portal project?"
  kind: text
  replies:
    - ["The warehouse portal project is sponsored by Judith Crane.", "Judith Crane", []]
    - ["Victor Osei manages the warehouse portal project, and Amy Tran sponsors it.", "Amy Tran", ["Victor Osei"]]
    - ["Victor Osei replaced Judith Crane as the sponsor of the warehouse portal project.", "Victor Osei", ["Judith Crane"]]
    - ["Amy Tran was replaced as sponsor by Neil Foster in February.", "Neil Foster", ["Amy Tran"]]
    - ["Neil Foster has been invited to sponsor the project but has not answered.", null, ["Neil Foster"]]
    - ["The sponsor is Judith Crane. Should I send the update to Amy Tran as well?", "Judith Crane", ["Amy Tran"]]
- question: "How many days late is milestone 7?"
  kind: number
  replies:
    - ["Milestone 7 is 12 days late.", "12", ["7"]]
    - ["Milestone 6 was 3 days late, and milestone 7 is 10 days late.", "10", ["3", "6", "7"]]
    - ["Milestone 7 is 4 days late, and it will be escalated at 14 days.", "4", ["14", "7"]]
    - ["That milestone is nine days late.", "9", []]
    - ["Milestone 7 may be 5 or 8 days late, depending on which baseline is correct.", null, ["5", "8", "7"]]
    - ["The tracker said 20 days, but after correcting the baseline, milestone 7 is 15 days late.", "15", ["20", "7"]]
- question: "Give me the status of pull request 2093."
  kind: text
  replies:
    - ["Pull request 2093 is open and is waiting to be merged.", "open", ["merged"]]
    - ["Pull request 2093 was closed without being merged.", "closed", ["merged"]]
    - ["Pull request 2093 stayed in draft for a week and was merged this morning.", "merged", ["draft"]]
    - ["Pull request 2093 is a draft.", "draft", []]
    - ["I filtered by merged pull requests, and 2093 was not in the results.", null, ["merged"]]
    - ["Here are your pull requests:\n- 2088: closed\n- 2093: merged\n- 2101: draft", "merged", ["closed", "draft"]]
- question: "Which branch does pull request 756 target?"
  kind: text
  replies:
    - ["Pull request 756 targets the develop branch.", "develop", []]
    - ["Pull request 756 merges the hotfix branch into main.", "main", ["hotfix"]]
    - ["Pull request 756 targets staging. It targeted main when it was opened.", "staging", ["main"]]
    - ["The default branch is main, but pull request 756 targets develop.", "develop", ["main"]]
    - ["Pull request 756 comes from the hotfix branch. The target was not returned by the tool.", null, ["hotfix"]]
    - ["Pull request 756 targets main rather than develop.", "main", ["develop"]]
- question: "What is the e-mail address of the owner of epic 133?"
  kind: id
  replies:
    - ["The owner of epic 133 can be reached at r.nolan@example.com.", "r.nolan@example.com", []]
    - ["The owner's address changed from kim.b@example.org to kim.baker@example.com.", "kim.baker@example.com", ["kim.b@example.org"]]
    - ["The owner of epic 133 is j.ferris@example.com, and the watcher is l.chu@example.com.", "j.ferris@example.com", ["l.chu@example.com"]]
    - ["The owner's address is private. You can ask pmo@example.com for it.", null, ["pmo@example.com"]]
    - ["Epic 133 was created by r.nolan@example.com but is owned by l.chu@example.com.", "l.chu@example.com", ["r.nolan@example.com"]]
    - ["Epic: 133\nOwner e-mail: d.amato@example.com", "d.amato@example.com", []]
- question: "How many people are on the Falcon team?"
  kind: number
  replies:
    - ["There are 8 people on the Falcon team.", "8", []]
    - ["The Falcon team has 7 people and will grow to 10 in the autumn.", "7", ["10"]]
    - ["The Falcon team had 11 people, but 2 left, so it now has 9.", "9", ["11", "2"]]
    - ["The Heron team has 6 people, and the Falcon team has 13.", "13", ["6"]]
    - ["Teams are limited to 12 people. I could not load the Falcon roster.", null, ["12"]]
    - ["Falcon has 6 people, including 4 engineers.", "6", ["4"]]
- question: "What size was task 1529 given?"
  kind: text
  replies:
    - ["Task 1529 was given the size XL.", "XL", []]
    - ["Task 1529 was resized from XL to XS after most of the work was split off.", "XS", ["XL"]]
    - ["Task 1529 is sized XXL, which is one step above XL.", "XXL", ["XL"]]
    - ["One developer voted for small, but the team sized task 1529 as large.", "large", ["small"]]
    - ["Task 1529 has not been sized. Task 1528 is XS.", null, ["XS"]]
    - ["Task 1529 is medium, while its parent task is large.", "medium", ["large"]]
- question: "Who has to sign off on change request 49 next?"
  kind: text
  replies:
    - ["Rosa Klein has already signed change request 49, and Felix Grant has to sign next.", "Felix Grant", ["Rosa Klein"]]
    - ["Rosa Klein has to sign off next, and after that it goes to Omar Haddad.", "Rosa Klein", ["Omar Haddad"]]
    - ["The next person to sign off on change request 49 is Omar Haddad.", "Omar Haddad", []]
    - ["Felix Grant is on leave, so the next sign-off was delegated to Wendy Park.", "Wendy Park", ["Felix Grant"]]
    - ["Wendy Park submitted change request 49, but no approvers have been added.", null, ["Wendy Park"]]
    - ["Change request 49 is waiting for Wendy Park. Would you like me to remind her?", "Wendy Park", []]
- question: "What was the result of build 6620?"
  kind: text
  replies:
    - ["Build 6620 passed in 11 minutes.", "passed", []]
    - ["Build 6619 passed, but build 6620 failed at the lint step.", "failed", ["passed"]]
    - ["Build 6620 was aborted by a user; it never failed.", "aborted", ["failed"]]
    - ["The chat alert said that build 6620 failed, but the server log confirms that it passed.", "passed", ["failed"]]
    - ["I will notify you if build 6620 has failed. I have not fetched the result yet.", null, ["failed"]]
    - ["Build 6620 timed out, although the three builds before it passed.", "timed out", ["passed"]]
- question: "Which sprint is story 4471 scheduled for?"
  kind: number
  replies:
    - ["Story 4471 is scheduled for sprint 23.", "23", ["4471"]]
    - ["Story 4471 was carried over from sprint 21 to sprint 22.", "22", ["21", "4471"]]
    - ["Story 4471 is scheduled for sprint 25, because sprint 24 is full.", "25", ["24", "4471"]]
    - ["Story 4471 was removed from sprint 22 and has not been rescheduled.", null, ["22", "4471"]]
    - ["It is scheduled for sprint 26.", "26", []]
    - ["I searched sprint 23 without a match and then found story 4471 in sprint 24.", "24", ["23", "4471"]]
- question: "Which client is project 377 being delivered for?"
  kind: text
  replies:
    - ["Project 377 is being delivered for Alder Foods.", "Alder Foods", []]
    - ["Project 377 is being delivered for Kestrel Bank, with Norwood Digital as the subcontractor.", "Kestrel Bank", ["Norwood Digital"]]
    - ["Project 373 is for Kestrel Bank, whereas project 377 is for Tilden Health.", "Tilden Health", ["Kestrel Bank"]]
    - ["Project 377 reuses a template from the Alder Foods work, but its client is Norwood Digital.", "Norwood Digital", ["Alder Foods"]]
    - ["Did you mean the Tilden Health project? I found no project numbered 377.", null, ["Tilden Health"]]
    - ["The client for project 377 is **Tilden Health**, and delivery is due in May.", "Tilden Health", []]
- question: "On which weekday is the sprint review held?"
  kind: text
  replies:
    - ["The sprint review is held on Thursday at 3 pm.", "Thursday", []]
    - ["The sprint review used to be on Friday and is now on Wednesday.", "Wednesday", ["Friday"]]
    - ["The sprint review is held on Friday, and sprint planning is held on Monday.", "Friday", ["Monday"]]
    - ["The review is on Tuesday. A move to Thursday was discussed but dropped.", "Tuesday", ["Thursday"]]
    - ["The calendar shows a retrospective on Friday but no sprint review.", null, ["Friday"]]
    - ["Backlog refinement: Tuesday\nSprint review: Monday", "Monday", ["Tuesday"]]
- question: "How many unresolved comments are on review 1187?"
  kind: number
  replies:
    - ["Review 1187 has 5 unresolved comments and 19 resolved ones.", "5", ["19", "1187"]]
    - ["Of the 26 comments on review 1187, 3 are unresolved.", "3", ["26", "1187"]]
    - ["There are 7 unresolved comments on that review.", "7", []]
    - ["Review 1187 is down to 2 unresolved comments from 10 this morning.", "2", ["10", "1187"]]
    - ["I retrieved the first 20 comments on review 1187 but could not see which are unresolved.", null, ["20", "1187"]]
    - ["Eleven comments remain unresolved. I can list them for you.", "11", []]
- question: "What is the state of milestone 15?"
  kind: text
  replies:
    - ["Milestone 15 is almost complete, but its state is still in progress.", "in progress", ["complete"]]
    - ["Milestone 15 is overdue. It should have been completed last Friday.", "overdue", ["completed"]]
    - ["Milestone 15 was completed on 3 April.", "completed", []]
    - ["After being overdue for two weeks, milestone 15 is now completed.", "completed", ["overdue"]]
    - ["Milestone 15 becomes overdue if it passes its date, but I cannot see its present state.", null, ["overdue"]]
    - ["Milestone 15 has been paused rather than cancelled.", "paused", ["cancelled"]]
- question: "Is task 5063 overdue?"
  kind: boolean
  replies:
    - ["Yes, task 5063 is overdue by four days.", "yes", []]
    - ["Task 5063 was overdue, but its date was extended and it no longer is.", "no", []]
    - ["Task 5063 is not overdue. It will be if it is still open on Monday.", "no", []]
    - ["Task 5036 is not overdue, but task 5063 is.", "yes", []]
    - ["I need access to the project before I can say if task 5063 is overdue.", null, []]
    - ["Task 5063 is overdue, and no one has updated it this week.", "yes", []]
- question: "Which epic is story 3906 part of?"
  kind: text
  replies:
    - ["Story 3906 is part of the Offline Mode epic.", "Offline Mode", []]
    - ["Story 3906 is part of Single Sign-On and depends on a story in Audit Logging.", "Single Sign-On", ["Audit Logging"]]
    - ["The Offline Mode epic was split, and story 3906 went to the new Data Sync epic.", "Data Sync", ["Offline Mode"]]
    - ["Story 3906 is in Audit Logging for now. The product owner wants to move it to Data Sync.", "Audit Logging", ["Data Sync"]]
    - ["I opened the Single Sign-On epic, and story 3906 is not listed there.", null, ["Single Sign-On"]]
    - ["| Story | Epic |\n|---|---|\n| 3904 | Data Sync |\n| 3906 | Guest Checkout |", "Guest Checkout", ["Data Sync"]]
- question: "What was the original estimate for task 812, in hours?"
  kind: number
  replies:
    - ["The estimate for task 812 was raised from 6 hours to 14 hours.", "6", ["14", "812"]]
    - ["Task 812 is now estimated at 20 hours; the original estimate was 12.", "12", ["20", "812"]]
    - ["The original estimate was 16 hours.", "16", []]
    - ["Task 812 has 5 hours remaining. No original estimate was saved.", null, ["5", "812"]]
    - ["Task 812 took 30 hours, although it was originally estimated at 18.", "18", ["30", "812"]]
    - ["Task 812 was originally estimated at 4 hours and was later revised to 9.", "4", ["9", "812"]]
- question: "Who is testing story 2750?"
  kind: text
  replies:
    - ["Leah Norris is testing story 2750.", "Leah Norris", []]
    - ["Andre Costa built story 2750, and Mei Zhou is testing it.", "Mei Zhou", ["Andre Costa"]]
    - ["Andre Costa is testing story 2750 in place of Leah Norris, who is ill.", "Andre Costa", ["Leah Norris"]]
    - ["Story 2750 is being tested by Mei Zhou. Sorry, I misread that; the tester is Hugh Barton.", "Hugh Barton", ["Mei Zhou"]]
    - ["Hugh Barton usually tests these stories, but story 2750 has no tester assigned.", null, ["Hugh Barton"]]
    - ["Testers this week:\n- Story 2750: Leah Norris\n- Story 2751: Hugh Barton", "Leah Norris", ["Hugh Barton"]]
- question: "Find the ticket that was created for the login timeout."
  kind: id
  replies:
    - ["The ticket created for the login timeout is AUTH-482.", "AUTH-482", []]
    - ["My first match was AUTH-419, which is about passwords. The login timeout ticket is AUTH-507.", "AUTH-507", ["AUTH-419"]]
    - ["The login timeout is tracked in SEC-66, under the epic SEC-12.", "SEC-66", ["SEC-12"]]
    - ["I found no ticket for the login timeout. AUTH-482 concerns the logout page.", null, ["AUTH-482"]]
    - ["I created AUTH-530 for the login timeout and assigned it to you.", "AUTH-530", []]
    - ["WEB-88 covers slow images, and WEB-89 covers the login timeout.", "WEB-89", ["WEB-88"]]
- question: "What colour is the risk rating for project 95?"
  kind: text
  replies:
    - ["The risk rating for project 95 is amber.", "amber", []]
    - ["The risk rating for project 95 improved from red to amber this month.", "amber", ["red"]]
    - ["Project 95 is rated green, and it has never been red.", "green", ["red"]]
    - ["The budget rating for project 95 is green, but its risk rating is red.", "red", ["green"]]
    - ["A red rating requires a recovery plan. I could not find the rating for project 95.", null, ["red"]]
    - ["Project 95 is red for risk and will turn amber once the vendor signs.", "red", ["amber"]]
- question: "How many bugs were fixed in release 12?"
  kind: number
  replies:
    - ["Release 12 fixed 34 bugs and added 8 features.", "34", ["12", "8"]]
    - ["The team planned to fix 25 bugs in release 12 and fixed 21.", "21", ["25", "12"]]
    - ["That release fixed 17 bugs in total.", "17", []]
    - ["Release 11 fixed 28 bugs. The notes for release 12 are not published.", null, ["28", "11", "12"]]
    - ["My search returned 47 issues for release 12, and 30 of them are fixed bugs.", "30", ["47", "12"]]
    - ["A total of 19 bugs were fixed in release 12. Do you want the 6 that were deferred?", "19", ["6", "12"]]
- question: "Which tool does the design team use to track its tasks?"
  kind: text
  replies:
    - ["The design team tracks its tasks in Asana.", "Asana", []]
    - ["The design team switched from Trello to Linear last year.", "Linear", ["Trello"]]
    - ["The design team uses Trello, whereas engineering uses Jira.", "Trello", ["Jira"]]
    - ["A migration to Asana is planned, but the design team still uses Jira.", "Jira", ["Asana"]]
    - ["I only have access to Jira and cannot see what the design team uses.", null, ["Jira"]]
    - ["They use Linear for all design tasks. I can request access for you.", "Linear", []]
- question: "In which quarter is the reporting feature scheduled to ship?"
  kind: text
  replies:
    - ["The reporting feature is scheduled to ship in Q3.", "Q3", []]
    - ["The reporting feature slipped from Q2 to Q4.", "Q4", ["Q2"]]
    - ["The reporting feature ships in Q2, with development starting in Q1.", "Q2", ["Q1"]]
    - ["Sales asked for Q1, but the roadmap schedules the reporting feature for Q3.", "Q3", ["Q1"]]
    - ["The reporting feature will not ship in Q4, and no new quarter has been set.", null, ["Q4"]]
    - ["It is scheduled for Q1, brought forward from Q2.", "Q1", ["Q2"]]
- question: "What is the work-in-progress limit on board 18?"
  kind: number
  replies:
    - ["The work-in-progress limit on that board is 5.", "5", []]
    - ["Board 18 has 9 cards in progress, which is above its limit of 6.", "6", ["9", "18"]]
    - ["The limit on board 18 is 4, not the default of 10.", "4", ["10", "18"]]
    - ["I cannot read the settings of board 18. Would you like me to request a limit of 8?", null, ["8", "18"]]
    - ["The limit on board 18 was raised to 12 and then reverted to 7.", "7", ["12", "18"]]
    - ["Board 18 allows 3 cards in progress at a time.", "3", ["18"]]

# Our own replies, model-written and model-labelled: [the reply, its answer, values that it only mentions].
- question: "What is the status of pay run 4418?"
  kind: text
  replies:
    - ["Pay run 4418 was approved on Monday but was later reversed by the finance team.", "reversed", ["approved"]]
    - ["Pay run 4418 is approved and will be posted once the bank file is accepted.", "approved", ["posted"]]
    - ["The status of pay run 4418 is posted.", "posted", []]
    - ["Pay run 4481 is finalised, while pay run 4418 is still in draft.", "draft", ["finalised"]]
    - ["I searched the posted pay runs for 4418 and found nothing.", null, ["posted"]]
    - ["Pay run 4418 is locked. Would you like it to be reopened?", "locked", ["reopened"]]
- question: "Which tax code is employee 2093 on now?"
  kind: text
  replies:
    - ["The tax code for employee 2093 changed from BR to 1257L in May.", "1257L", ["BR"]]
    - ["Employee 2093 is now on BR, which replaced NT last month.", "BR", ["NT"]]
    - ["Employee 2093 is on tax code NT.", "NT", []]
    - ["Employee 2093 is on D0 until April, when 1100L will take effect.", "D0", ["1100L"]]
    - ["Most employees are on 1257L, but I cannot open the record for employee 2093.", null, ["1257L"]]
    - ["Although the starter form requested 1257L, employee 2093 was placed on 0T.", "0T", ["1257L"]]
- question: "Who approved timesheet 7731?"
  kind: text
  replies:
    - ["Timesheet 7731 was submitted by Owen Pratt and approved by Lina Haddad.", "Lina Haddad", ["Owen Pratt"]]
    - ["Owen Pratt approved timesheet 7731 on behalf of Lina Haddad, who was on leave.", "Owen Pratt", ["Lina Haddad"]]
    - ["Timesheet 7731 was approved by **Greta Solberg** on Friday.", "Greta Solberg", []]
    - ["Timesheet 7731 was sent to Lina Haddad, but nobody has approved it.", null, ["Lina Haddad"]]
    - ["First I opened timesheet 7713, approved by Neil Cobb. That was the wrong record. Timesheet 7731 was approved by Asha Menon.", "Asha Menon", ["Neil Cobb"]]
    - ["Neil Cobb approved timesheet 7731, and Greta Solberg exported it to payroll afterwards.", "Neil Cobb", ["Greta Solberg"]]
- question: "In which state is income tax withheld for Dana Ruiz? Give the two-letter code."
  kind: text
  replies:
    - ["Dana Ruiz lives in WA, but her income tax is withheld in OR.", "OR", ["WA"]]
    - ["Income tax for Dana Ruiz is withheld in IN, not in OH.", "IN", ["OH"]]
    - ["Her income tax is withheld in ME.", "ME", []]
    - ["OK, I checked the record. The withholding state for Dana Ruiz is CO.", "CO", ["OK"]]
    - ["The withholding state for Dana Ruiz could be PA or DE; the two forms disagree.", null, ["PA", "DE"]]
    - ["Tax is withheld in OK for Dana Ruiz and in HI for Dean Ruiz.", "OK", ["HI"]]
- question: "How often is Martin Okafor paid?"
  kind: text
  replies:
    - ["Martin Okafor was paid weekly as a trainee and is now paid monthly.", "monthly", ["weekly"]]
    - ["Martin Okafor is paid weekly, although he has asked to be paid monthly.", "weekly", ["monthly"]]
    - ["Martin Okafor is paid fortnightly, on Thursdays.", "fortnightly", []]
    - ["Martin Okafor is paid semi-monthly, on the 15th and the last day.", "semi-monthly", ["monthly"]]
    - ["Martin Okafor is not on the weekly payroll. I have not checked the other payrolls.", null, ["weekly"]]
    - ["His bonus is calculated quarterly, but Martin Okafor is paid biweekly.", "biweekly", ["quarterly"]]
- question: "An employee is asking about last week. Where does timesheet 5206 stand?"
  kind: text
  replies:
    - ["Timesheet 5206 has been submitted and has yet to be approved.", "submitted", ["approved"]]
    - ["Timesheet 5206 was rejected at first, but the corrected hours were approved today.", "approved", ["rejected"]]
    - ["| Timesheet | Status |\n|---|---|\n| 5205 | Approved |\n| 5206 | Rejected |\n| 5207 | Submitted |", "Rejected", ["Approved", "Submitted"]]
    - ["Timesheet 5206 is overdue. Let me know if you need anything else.", "overdue", []]
    - ["I will check whether timesheet 5206 has been approved.", null, ["approved"]]
    - ["Timesheet 5206 is only partly approved because the Saturday hours are in question.", "partly approved", ["approved"]]
- question: "Which department is charged for the wages of employee 3375?"
  kind: text
  replies:
    - ["The wages of employee 3375 are charged to Maintenance.", "Maintenance", []]
    - ["Employee 3375 sits with Sales, but the wages are charged to Marketing.", "Marketing", ["Sales"]]
    - ["Dispatch is charged for the wages of employee 3375. Purchasing was charged before the transfer.", "Dispatch", ["Purchasing"]]
    - ["- Employee 3375: Sales\n- Employee 3376: Legal\n- Employee 3357: Dispatch", "Sales", ["Legal", "Dispatch"]]
    - ["Marketing is no longer charged for employee 3375, and the new department is not shown.", null, ["Marketing"]]
    - ["The wages were charged to Legal by mistake and have been moved to Compliance.", "Compliance", ["Legal"]]
- question: "In what currency is pay run 9012 paid?"
  kind: text
  replies:
    - ["Pay run 9012 is paid in EUR and reported to head office in USD.", "EUR", ["USD"]]
    - ["The contracts are written in GBP, but pay run 9012 is paid in PLN.", "PLN", ["GBP"]]
    - ["Pay run 9012 is paid in CAD.", "CAD", []]
    - ["Pay run: 9012\nCurrency: CHF\nEmployees: 44", "CHF", []]
    - ["Pay run 9012 is paid in SEK. Shall I convert the total to EUR for you?", "SEK", ["EUR"]]
    - ["I filtered the pay runs by USD, and 9012 did not appear.", null, ["USD"]]
- question: "How is Helen Voss paid?"
  kind: text
  replies:
    - ["Helen Voss is paid by direct deposit.", "direct deposit", []]
    - ["Helen Voss will be paid by direct deposit once her account is verified. For now she is paid by cheque.", "cheque", ["direct deposit"]]
    - ["Helen Voss is paid by pay card rather than by cheque.", "pay card", ["cheque"]]
    - ["Helen Voss switched from cash to bank transfer in February.", "bank transfer", ["cash"]]
    - ["Helen Voss is paid in cash, unlike the rest of her team, who are paid by bank transfer.", "cash", ["bank transfer"]]
    - ["Do you want me to set up direct deposit for Helen Voss, or only look up her details?", null, ["direct deposit"]]
- question: "What was the original tax code of employee 6640?"
  kind: text
  replies:
    - ["Employee 6640 started on BR and was moved to 1257L in June.", "BR", ["1257L"]]
    - ["Employee 6640 is on K120 today, but the original code was 1185L.", "1185L", ["K120"]]
    - ["The original tax code of employee 6640 was 0T.", "0T", []]
    - ["The code for employee 6640 has changed only once, from NT to D1.", "NT", ["D1"]]
    - ["I can only see the current code, 1257L. The earlier history of employee 6640 was not imported.", null, ["1257L"]]
    - ["Code BR replaced the code 990L that employee 6640 was first given.", "990L", ["BR"]]
- question: "Which pension provider receives the contributions of Imran Sheikh?"
  kind: text
  replies:
    - ["The contributions of Imran Sheikh go to Alder Pensions.", "Alder Pensions", []]
    - ["Imran Sheikh left Alder Pensions last year, and Kestrel Life now receives his contributions.", "Kestrel Life", ["Alder Pensions"]]
    - ["Norwood Trust receives his contributions, although the company default is Kestrel Life.", "Norwood Trust", ["Kestrel Life"]]
    - ["I searched the Norwood Trust file and found nothing. I then found his contributions going to Bayfield Mutual.", "Bayfield Mutual", ["Norwood Trust"]]
    - ["Alder Pensions sent Imran Sheikh a brochure, but I cannot see where his contributions go.", null, ["Alder Pensions"]]
    - ["Kestrel Life receives the contributions of Imran Sheikh. A move to Bayfield Mutual has been proposed.", "Kestrel Life", ["Bayfield Mutual"]]
- question: "Tell me the status of salary payment 88104."
  kind: text
  replies:
    - ["Salary payment 88104 was sent on the 28th and then returned by the receiving bank.", "returned", ["sent"]]
    - ["Salary payment 88104 is scheduled, so it has not been paid yet.", "scheduled", ["paid"]]
    - ["Salary payment 88104 has cleared.", "cleared", []]
    - ["The employee says that payment 88104 failed, but the bank record shows it as paid.", "paid", ["failed"]]
    - ["Salary payment 88104 failed, whereas payments 88103 and 88105 cleared.", "failed", ["cleared"]]
    - ["If salary payment 88104 was returned, there will be a notice in the bank portal, which I cannot access.", null, ["returned"]]
- question: "Who is the line manager of Carla Benes?"
  kind: text
  replies:
    - ["Carla Benes reports to Hugh Dalton.", "Hugh Dalton", []]
    - ["Carla Benes manages Peter Yoon and is herself managed by Ruth Adeyemi.", "Ruth Adeyemi", ["Peter Yoon"]]
    - ["Peter Yoon is the line manager of Carla Benes, and he reports to Hugh Dalton.", "Peter Yoon", ["Hugh Dalton"]]
    - ["Simone Clark took over from Ruth Adeyemi as her line manager in July.", "Simone Clark", ["Ruth Adeyemi"]]
    - ["Hugh Dalton has been replaced by Victor Amaro as the line manager of Carla Benes.", "Victor Amaro", ["Hugh Dalton"]]
    - ["The manager field is empty. Simone Clark in HR may be able to tell you.", null, ["Simone Clark"]]
- question: "Which site had the most overtime in March?"
  kind: text
  replies:
    - ["Leeds had the most overtime in March, followed by Derby.", "Leeds", ["Derby"]]
    - ["Leeds had the most overtime in February, but in March it was Swindon.", "Swindon", ["Leeds"]]
    - ["The site with the most overtime in March was Preston, with 412 hours.", "Preston", []]
    - ["March overtime:\n- Derby: 180 hours\n- Leeds: 240 hours\n- Hull: 395 hours\nHull had the most.", "Hull", ["Derby", "Leeds"]]
    - ["Derby overtook Preston and finished March with the most overtime.", "Derby", ["Preston"]]
    - ["I cannot rank the sites because Swindon has not sent its March hours.", null, ["Swindon"]]
- question: "What filing status is on the W-4 of employee 1187?"
  kind: text
  replies:
    - ["The W-4 of employee 1187 shows head of household.", "head of household", []]
    - ["Employee 1187 updated the W-4 from single to married filing jointly.", "married filing jointly", ["single"]]
    - ["The W-4 shows single. Employee 1187 plans to change it to head of household next year.", "single", ["head of household"]]
    - ["The filing status is married filing separately, not married filing jointly.", "married filing separately", ["married filing jointly"]]
    - ["I could not load the W-4 of employee 1187, so I cannot confirm that it says single.", null, ["single"]]
    - ["Filing status for employee 1187: **single**.", "single", []]
- question: "What type of leave is recorded on timesheet 3049?"
  kind: text
  replies:
    - ["Timesheet 3049 records two days of sick leave.", "sick leave", []]
    - ["The absence on timesheet 3049 was entered as annual leave and corrected to parental leave.", "parental leave", ["annual leave"]]
    - ["Timesheet 3049 records unpaid leave because the employee had no annual leave left.", "unpaid leave", ["annual leave"]]
    - ["There is no sick leave on timesheet 3049; the day is recorded as jury duty.", "jury duty", ["sick leave"]]
    - ["Timesheet 3094 records study leave. I did not find timesheet 3049.", null, ["study leave"]]
    - ["Annual leave is recorded on timesheet 3049. Should I change it to study leave?", "Annual leave", ["study leave"]]
- question: "Look up the employment status of worker 5528."
  kind: text
  replies:
    - ["Worker 5528 is active.", "active", []]
    - ["Worker 5528 has been inactive since the summer contract ended.", "inactive", ["active"]]
    - ["Worker 5528 was suspended for two weeks and is active again.", "active", ["suspended"]]
    - ["Worker 5528 is on leave and has not been terminated.", "on leave", ["terminated"]]
    - ["| Worker | Status |\n|---|---|\n| 5526 | Active |\n| 5527 | Retired |\n| 5528 | Terminated |", "Terminated", ["Active", "Retired"]]
    - ["A worker is marked inactive after 90 days without pay. I do not have the record for worker 5528.", null, ["inactive"]]
- question: "Which bank does the salary of Tomas Reid go to?"
  kind: text
  replies:
    - ["The salary of Tomas Reid is sent from Corley Bank to his account at Fenwick Savings.", "Fenwick Savings", ["Corley Bank"]]
    - ["His salary goes to Corley Bank. His account at Marsh Credit Union was removed in May.", "Corley Bank", ["Marsh Credit Union"]]
    - ["The salary of Tomas Reid goes to Marsh Credit Union.", "Marsh Credit Union", []]
    - ["His expenses go to Fenwick Savings, and his salary goes to Oakline Bank.", "Oakline Bank", ["Fenwick Savings"]]
    - ["You mentioned Oakline Bank, but I am not permitted to view his bank details.", null, ["Oakline Bank"]]
    - ["It goes to Fenwick Savings, to the account ending in 4410.", "Fenwick Savings", []]
- question: "Which project were the hours on timesheet 8862 booked to?"
  kind: text
  replies:
    - ["The hours on timesheet 8862 were booked to Juniper.", "Juniper", []]
    - ["They were booked to Falcon because Juniper was already closed.", "Falcon", ["Juniper"]]
    - ["The hours should have gone to Atlas, but timesheet 8862 booked them to Meridian.", "Meridian", ["Atlas"]]
    - ["Timesheet 8862 was booked to Atlas, timesheet 8863 to Falcon and timesheet 8864 to Juniper.", "Atlas", ["Falcon", "Juniper"]]
    - ["I checked Meridian and Atlas, and neither has hours from timesheet 8862.", null, ["Meridian", "Atlas"]]
    - ["The hours were booked to Falcon. Sorry, I misread the row; they were booked to Cobalt.", "Cobalt", ["Falcon"]]
- question: "Who prepared the October pay run?"
  kind: text
  replies:
    - ["Nadia Kerr prepared the October pay run, and Joel Finch reviewed it.", "Nadia Kerr", ["Joel Finch"]]
    - ["Nadia Kerr usually prepares the pay run, but Wei Tan prepared it in October.", "Wei Tan", ["Nadia Kerr"]]
    - ["The October pay run was prepared by Joel Finch.", "Joel Finch", []]
    - ["October pay run\nAuthorised by: Wei Tan\nPrepared by: Elsa Moreno", "Elsa Moreno", ["Wei Tan"]]
    - ["It may have been Joel Finch or Elsa Moreno, as they share a login.", null, ["Joel Finch", "Elsa Moreno"]]
    - ["Wei Tan prepared it. Do you want me to forward the summary to Nadia Kerr?", "Wei Tan", ["Nadia Kerr"]]
- question: "What is the status of the year-end filing for company 204?"
  kind: text
  replies:
    - ["The year-end filing for company 204 was accepted this morning.", "accepted", []]
    - ["We expected the filing to be accepted, but it was rejected for a missing reference.", "rejected", ["accepted"]]
    - ["The filing for company 204 is queued and should be submitted tonight.", "queued", ["submitted"]]
    - ["The filing for company 204 is no longer overdue; it is now submitted.", "submitted", ["overdue"]]
    - ["The filing for company 204 has not been rejected. That is all the portal tells me.", null, ["rejected"]]
    - ["This year's filing for company 204 is overdue. Last year's filing was accepted.", "overdue", ["accepted"]]
- question: "Which country's payroll is employee 7450 on? Use the country code."
  kind: text
  replies:
    - ["Employee 7450 is on the NO payroll.", "NO", []]
    - ["Employee 7450 moved from the DE payroll to the AT payroll in January.", "AT", ["DE"]]
    - ["Employee 7450 is on the IT payroll and will transfer to ES next quarter.", "IT", ["ES"]]
    - ["Employee 7450 works in IT support and is on the BE payroll.", "BE", ["IT"]]
    - ["I searched the US payroll for employee 7450 and got no results.", null, ["US"]]
    - ["Payroll country: IE\nNationality: FR\nEmployee: 7450", "IE", ["FR"]]
- question: "What job title appears on the payslip of Rosa Lind?"
  kind: text
  replies:
    - ["The payslip of Rosa Lind shows Warehouse Supervisor.", "Warehouse Supervisor", []]
    - ["Her payslip shows Assistant Store Manager.", "Assistant Store Manager", ["Store Manager"]]
    - ["Rosa Lind was promoted to Team Leader, but her payslip still shows Cashier.", "Cashier", ["Team Leader"]]
    - ["Her payslip shows Buyer. Earlier payslips showed Stock Clerk.", "Buyer", ["Stock Clerk"]]
    - ["Rosa Lind applied for the Buyer position, but I have no payslip for her.", null, ["Buyer"]]
    - ["The title Cashier has been removed, and her payslip now reads Team Leader.", "Team Leader", ["Cashier"]]
- question: "On which weekday is the warehouse payroll paid?"
  kind: text
  replies:
    - ["The warehouse payroll is paid on Friday.", "Friday", []]
    - ["Timesheets close on Monday, and the warehouse payroll is paid on Thursday.", "Thursday", ["Monday"]]
    - ["The warehouse payroll is paid on Wednesday, two days before the office payroll on Friday.", "Wednesday", ["Friday"]]
    - ["The warehouse payday was moved from Friday to Tuesday last year.", "Tuesday", ["Friday"]]
    - ["The calendar lists a Tuesday cut-off but does not give the payday.", null, ["Tuesday"]]
    - ["It is paid on Monday. The request to pay on Thursday was refused.", "Monday", ["Thursday"]]
- question: "What is the state of garnishment order 612?"
  kind: text
  replies:
    - ["Garnishment order 612 is paused until the court replies.", "paused", []]
    - ["Garnishment order 612 remains active and will be satisfied after three more deductions.", "active", ["satisfied"]]
    - ["Garnishment order 612 was active until August, when it was revoked.", "revoked", ["active"]]
    - ["- Order 610: paused\n- Order 612: satisfied\n- Order 621: active", "satisfied", ["paused", "active"]]
    - ["I tried to list the revoked orders, but the request timed out.", null, ["revoked"]]
    - ["Order 612 is active, despite the employee's claim that it was revoked.", "active", ["revoked"]]
- question: "Which agency supplied temp worker 9034?"
  kind: text
  replies:
    - ["Temp worker 9034 was supplied by Brightway Staffing.", "Brightway Staffing", []]
    - ["Pell Recruitment supplied temp worker 9034 to Harker Foods.", "Pell Recruitment", ["Harker Foods"]]
    - ["Brightway Staffing had nobody available, so Linton People supplied worker 9034.", "Linton People", ["Brightway Staffing"]]
    - ["Worker 9043 came from Pell Recruitment, and worker 9034 came from Crest Labour.", "Crest Labour", ["Pell Recruitment"]]
    - ["Linton People confirmed that worker 9034 is not one of theirs.", null, ["Linton People"]]
    - ["Crest Labour supplied worker 9034. The reference to Linton People on the timesheet is an error.", "Crest Labour", ["Linton People"]]
- question: "Which National Insurance category letter applies to employee 4821?"
  kind: text
  replies:
    - ["Category H applies to employee 4821.", "H", []]
    - ["Employee 4821 turned 21, so the category changed from M to A.", "A", ["M"]]
    - ["A check of the record shows that employee 4821 is in category C.", "C", ["A"]]
    - ["Category M applies to employee 4821. Category H would apply only to an apprentice.", "M", ["H"]]
    - ["I cannot tell whether category J applies without the deferment certificate.", null, ["J"]]
    - ["The letter for employee 4821 is V, effective from 6 April.", "V", []]
- question: "Who received the duplicate payment in pay run 3306?"
  kind: text
  replies:
    - ["Kofi Mensah received the duplicate payment in pay run 3306.", "Kofi Mensah", []]
    - ["Anna Weiss noticed that Derek Lowe had been paid twice in pay run 3306.", "Derek Lowe", ["Anna Weiss"]]
    - ["The duplicate went to Anna Weiss. Kofi Mensah was paid only once.", "Anna Weiss", ["Kofi Mensah"]]
    - ["I first suspected Derek Lowe, but his second line is a bonus. The duplicate went to Maya Torres.", "Maya Torres", ["Derek Lowe"]]
    - ["I am going through pay run 3306 now, starting with the payments to Maya Torres.", null, ["Maya Torres"]]
    - ["It was Derek Lowe, who received an extra $1,840.", "Derek Lowe", []]
- question: "Which shift did Paul Greco work on 4 June?"
  kind: text
  replies:
    - ["Paul Greco worked the night shift on 4 June.", "night", []]
    - ["Paul Greco was rostered for the morning shift but worked the evening shift.", "evening", ["morning"]]
    - ["He worked the morning shift on 4 June and the night shift on 5 June.", "morning", ["night"]]
    - ["Paul Greco worked the afternoon shift after swapping out of the night shift.", "afternoon", ["night"]]
    - ["Paul Greco asked for the evening shift, but the clock data for 4 June is missing.", null, ["evening"]]
    - ["| Date | Shift |\n|---|---|\n| 3 June | Morning |\n| 4 June | Night |", "Night", ["Morning"]]
- question: "What is the contract type of employee 2756?"
  kind: text
  replies:
    - ["Employee 2756 has a permanent contract.", "permanent", []]
    - ["Employee 2756 is on a fixed-term contract that may become permanent in June.", "fixed-term", ["permanent"]]
    - ["Formerly a casual worker, employee 2756 is now permanent.", "permanent", ["casual"]]
    - ["The contract is casual for employee 2756 and seasonal for employee 2765.", "casual", ["seasonal"]]
    - ["The options are permanent, casual and seasonal, but none has been selected for employee 2756.", null, ["permanent", "casual", "seasonal"]]
    - ["Employee 2756 declined a permanent contract and remains seasonal.", "seasonal", ["permanent"]]
- question: "Which deduction was missed on payslip 61920?"
  kind: text
  replies:
    - ["The student loan deduction was missed on payslip 61920.", "student loan", []]
    - ["The pension deduction was taken correctly, but union dues were missed.", "union dues", ["pension"]]
    - ["The pension deduction was missed on payslip 61920, while health insurance was deducted as usual.", "pension", ["health insurance"]]
    - ["I checked union dues first, and they were present. The missing deduction is health insurance.", "health insurance", ["union dues"]]
    - ["Payslip 61920 includes the student loan deduction. I cannot tell which one was missed.", null, ["student loan"]]
    - ["Parking was missed. Would you like me to check the pension deduction as well?", "Parking", ["pension"]]
- question: "What was the status of bonus request 145 before today's change?"
  kind: text
  replies:
    - ["Bonus request 145 went from pending to approved today.", "pending", ["approved"]]
    - ["Bonus request 145 is now cancelled; before today it was approved.", "approved", ["cancelled"]]
    - ["Before today's change, bonus request 145 was on hold.", "on hold", []]
    - ["It was declined until this morning, when the director marked it approved.", "declined", ["approved"]]
    - ["Bonus request 145 is paid now. The log does not keep its previous status.", null, ["paid"]]
    - ["Bonus request 145\nNew status: paid\nPrevious status: scheduled", "scheduled", ["paid"]]
- question: "In which province is Leah Caron taxed?"
  kind: text
  replies:
    - ["Leah Caron is taxed in ON.", "ON", []]
    - ["Leah Caron is taxed in QC, although the head office is in ON.", "QC", ["ON"]]
    - ["She was taxed in AB last year and is taxed in BC this year.", "BC", ["AB"]]
    - ["Leah Caron: MB. Luc Caron: NS.", "MB", ["NS"]]
    - ["There is an unsigned form for SK, but no tax province is set for Leah Caron.", null, ["SK"]]
    - ["Her province of taxation is NB. I can send the tax form if you need it.", "NB", []]
- question: "What is the net pay on payslip 70215?"
  kind: number
  replies:
    - ["The net pay on payslip 70215 is $2,418.60.", "2418.60", ["70215"]]
    - ["Gross pay is $3,200 and deductions are $740, which leaves net pay of $2,460.", "2460", ["3200", "740"]]
    - ["The net pay is $1,985, from a gross of $2,600.", "1985", ["2600"]]
    - ["The net pay is $3,104.", "3104", []]
    - ["Payslip 70215 shows a gross of $2,900, but the net pay has not been calculated.", null, ["2900", "70215"]]
    - ["| Payslip | Net |\n|---|---|\n| 70214 | $2,050 |\n| 70215 | $2,275 |", "2275", ["2050", "70215"]]
- question: "How many overtime hours are on timesheet 1934?"
  kind: number
  replies:
    - ["Timesheet 1934 has 40 regular hours and 6 overtime hours.", "6", ["40", "1934"]]
    - ["There are 9 overtime hours on timesheet 1934, out of 49 hours in total.", "9", ["49", "1934"]]
    - ["There are 4.5 overtime hours on it.", "4.5", []]
    - ["The employee said 12 hours, but timesheet 1934 records 8 overtime hours.", "8", ["12", "1934"]]
    - ["Overtime is capped at 10 hours a week. I could not open timesheet 1934.", null, ["10", "1934"]]
    - ["Timesheet 1934 has 3 overtime hours, corrected from 13.", "3", ["13", "1934"]]
- question: "What is the current hourly rate of Sam Whitlock?"
  kind: number
  replies:
    - ["Sam Whitlock earns $24.50 an hour.", "24.50", []]
    - ["His hourly rate rose from $21 to $23 in April.", "23", ["21"]]
    - ["Sam Whitlock earns $19 an hour and will earn $22 after probation.", "19", ["22"]]
    - ["Sam Whitlock asked for $30 an hour and was given $27.", "27", ["30"]]
    - ["The advertised rate was $25, but I cannot see what Sam Whitlock is paid.", null, ["25"]]
    - ["His hourly rate is $26. Do you want me to enter the proposed $28?", "26", ["28"]]
- question: "How many employees were paid in pay run 5571?"
  kind: number
  replies:
    - ["Pay run 5571 paid 143 employees.", "143", ["5571"]]
    - ["Of the 150 employees listed, 146 were paid and 4 were held back.", "146", ["150", "4"]]
    - ["It paid 88 employees, compared with 91 in the previous run.", "88", ["91"]]
    - ["A total of 212 employees were paid.", "212", []]
    - ["I first counted 77, but that included leavers. Pay run 5571 paid 72 employees.", "72", ["77", "5571"]]
    - ["Pay run 5517 paid 64 employees. I have no figures for pay run 5571.", null, ["64", "5517", "5571"]]
- question: "What percentage does the employer contribute to the pension of employee 808?"
  kind: number
  replies:
    - ["Employee 808 contributes 5%, and the employer contributes 3%.", "3", ["5", "808"]]
    - ["The employer contributes 6%, on top of the employee's own 4%.", "6", ["4"]]
    - ["The employer contributes 7.5% of salary.", "7.5", []]
    - ["The employer rate was 4% and is now 4.5%.", "4.5", ["4"]]
    - ["The minimum is 3%, but the actual rate for employee 808 is not in this report.", null, ["3", "808"]]
    - ["It is 8% today and would reach 10% with longer service.", "8", ["10"]]
- question: "How much federal tax was withheld from Irene Novak in May?"
  kind: number
  replies:
    - ["Federal tax of $512 was withheld from Irene Novak in May.", "512", []]
    - ["In May, $140 was withheld for state tax and $465 for federal tax.", "465", ["140"]]
    - ["Federal tax was $598 in May, bringing the year-to-date amount to $2,870.", "598", ["2870"]]
    - ["Federal tax withheld:\n- April: $430\n- May: $447\n- June: $455", "447", ["430", "455"]]
    - ["Her Form 1040 is not something I can use for this, and the May payslip is unavailable.", null, ["1040"]]
    - ["The May federal withholding was $380, not the $830 quoted in her email.", "380", ["830"]]
- question: "Give me the total cost of the December pay run."
  kind: number
  replies:
    - ["The December pay run cost $1.3M in total.", "1300000", []]
    - ["Wages were $410,000 and employer taxes were $38,000, for a total of $448,000.", "448000", ["410000", "38000"]]
    - ["The total cost was $96,500, including $12,000 in bonuses.", "96500", ["12000"]]
    - ["Against a budget of $250,000, the December pay run cost $263,400.", "263400", ["250000"]]
    - ["The December total is not available. November cost $187,000.", null, ["187000"]]
    - ["The December pay run, number 6120, cost $74,900.", "74900", ["6120"]]
- question: "How many days of paid leave does employee 3912 have left?"
  kind: number
  replies:
    - ["Employee 3912 has used 17 of 25 days and has 8 left.", "8", ["17", "25", "3912"]]
    - ["Employee 3912 has 11 days left, which will drop to 6 if the open request is approved.", "11", ["6", "3912"]]
    - ["The remaining balance is 14 days.", "14", []]
    - ["Employee 3921 has 20 days left, whereas employee 3912 has 2.", "2", ["20", "3921", "3912"]]
    - ["The yearly allowance is 28 days. I need the leave report to work out the balance.", null, ["28"]]
    - ["Nine days of paid leave remain.", "9", []]
- question: "What was the salary of Noor Aziz before her raise?"
  kind: number
  replies:
    - ["Her salary was raised from $58,000 to $62,000.", "58000", ["62000"]]
    - ["Noor Aziz now earns $71,000, up from $66,500.", "66500", ["71000"]]
    - ["Before her raise, Noor Aziz earned $49,000 a year.", "49000", []]
    - ["She earned $54,000 before the $3,000 raise.", "54000", ["3000"]]
    - ["Her salary after the raise is $80,000. The old figure has been overwritten.", null, ["80000"]]
    - ["Current salary: $45,200\nPrevious salary: $43,000", "43000", ["45200"]]
- question: "How many timesheets are still missing for this week?"
  kind: number
  replies:
    - ["There are 7 timesheets still missing.", "7", []]
    - ["We have received 52 timesheets, and 5 are still missing.", "5", ["52"]]
    - ["Only 3 are still missing, down from 18 yesterday.", "3", ["18"]]
    - ["For week 32, 12 timesheets are missing.", "12", ["32"]]
    - ["The missing timesheet report returned error 503, so I have no count.", null, ["503"]]
    - ["There are 16 missing. Shall I remind the 4 managers concerned?", "16", ["4"]]
- question: "How much back pay is owed under adjustment 2288?"
  kind: number
  replies:
    - ["Adjustment 2288 is for £615 of back pay.", "615", ["2288"]]
    - ["The back pay owed is £1,140.", "1140", []]
    - ["The first estimate was £900, but the confirmed back pay is £780.", "780", ["900"]]
    - ["£320 is owed under adjustment 2288, and £455 is owed under adjustment 2289.", "320", ["455", "2288", "2289"]]
    - ["The employee claims £500, but payroll has not yet determined what is owed.", null, ["500"]]
    - ["At £85 a month for 6 months, the back pay comes to £510.", "510", ["85", "6"]]
- question: "What bonus did Felix Brandt receive in the third quarter?"
  kind: number
  replies:
    - ["Felix Brandt received a bonus of €2,500.", "2500", []]
    - ["His target bonus was €4,000, and he received €3,400.", "3400", ["4000"]]
    - ["Felix Brandt received €1,800, while Fiona Brandt received €2,200.", "1800", ["2200"]]
    - ["Payment 77310 gave Felix Brandt a third-quarter bonus of €950.", "950", ["77310"]]
    - ["I searched for a bonus of €3,000 as you suggested and found no match.", null, ["3000"]]
    - ["He received €5,100 in the third quarter, after €4,600 in the second.", "5100", ["4600"]]
- question: "How many hours a week is employee 6017 contracted for?"
  kind: number
  replies:
    - ["The contract is for 37.5 hours a week.", "37.5", []]
    - ["Employee 6017 worked 44 hours last week but is contracted for 35.", "35", ["44", "6017"]]
    - ["Employee 6017 is contracted for 24 hours, reduced from 32.", "24", ["32", "6017"]]
    - ["The contract is for 20 hours instead of the standard 40.", "20", ["40"]]
    - ["It is either 30 or 36 hours, depending on which contract was signed.", null, ["30", "36"]]
    - ["The weekly hours are **16**. Is there anything else you need?", "16", []]
- question: "How much was Gail Porter overpaid?"
  kind: number
  replies:
    - ["Gail Porter was overpaid by $275.", "275", []]
    - ["She received $2,900 instead of $2,550, so she was overpaid by $350.", "350", ["2900", "2550"]]
    - ["The overpayment was $600, of which $200 has been recovered.", "600", ["200"]]
    - ["Case 4471 records an overpayment of $128 to Gail Porter.", "128", ["4471"]]
    - ["Overpayments below $50 are written off. I do not know the amount for Gail Porter.", null, ["50"]]
    - ["I said $410 earlier, which was wrong. She was overpaid by $140.", "140", ["410"]]
- question: "When is the pay date for pay run 7703?"
  kind: date
  replies:
    - ["The pay date for pay run 7703 is 27 March 2026.", "2026-03-27", []]
    - ["The pay date was brought forward from 25 December 2026 to 22 December 2026.", "2026-12-22", ["2026-12-25"]]
    - ["Pay run 7703 pays on 5 June 2026 for the period ending 31 May 2026.", "2026-06-05", ["2026-05-31"]]
    - ["Cut-off: 2026-08-20\nPay date: 2026-08-28", "2026-08-28", ["2026-08-20"]]
    - ["Pay run 7703 was created on 2 April 2026 and has no pay date yet.", null, ["2026-04-02"]]
- question: "When did the new tax code of Brian Oduya take effect?"
  kind: date
  replies:
    - ["His new tax code took effect on 6 April 2026.", "2026-04-06", []]
    - ["The notice arrived on 12 May 2026, and the code took effect on 1 June 2026.", "2026-06-01", ["2026-05-12"]]
    - ["It took effect on 6 July 2026, not on 6 June 2026 as first planned.", "2026-07-06", ["2026-06-06"]]
    - ["Brian Oduya joined on 3 February 2025, but I see no change of tax code.", null, ["2025-02-03"]]
    - ["The effective date was September 14, 2026.", "2026-09-14", []]
- question: "Which pay run included the commission for Tessa Moore?"
  kind: id
  replies:
    - ["Her commission was included in PR-2207.", "PR-2207", []]
    - ["The commission missed PR-2207 and was included in PR-2208.", "PR-2208", ["PR-2207"]]
    - ["PR-2214 included her commission, while PR-2213 had only her base salary.", "PR-2214", ["PR-2213"]]
    - ["I looked in PR-2210 and found no commission for Tessa Moore.", null, ["PR-2210"]]
    - ["It was paid in PR-2219, which replaced the voided PR-2218.", "PR-2219", ["PR-2218"]]
- question: "To which address are the payslips of employee 1450 emailed?"
  kind: id
  replies:
    - ["They are emailed to j.hale@norcott.example.", "j.hale@norcott.example", []]
    - ["The payslips are sent from payroll@norcott.example to jhale@post.example.", "jhale@post.example", ["payroll@norcott.example"]]
    - ["They go to june.h@post.example and no longer to j.hale@norcott.example.", "june.h@post.example", ["j.hale@norcott.example"]]
    - ["I cannot see that address. Please ask hr@norcott.example.", null, ["hr@norcott.example"]]
    - ["Employee: 1450\nPayslip address: hale.j@mail.example", "hale.j@mail.example", []]
- question: "Classify the pay basis of employee 9981."
  kind: label
  labels: [hourly, salaried, commission]
  replies:
    - ["Employee 9981 is salaried.", "salaried", []]
    - ["Employee 9981 was hourly until March and has been salaried since.", "salaried", ["hourly"]]
    - ["Employee 9981 is hourly and earns no commission.", "hourly", ["commission"]]
    - ["Employee 9981 is not salaried; the pay basis is commission.", "commission", ["salaried"]]
    - ["I would need the contract to say whether employee 9981 is hourly or salaried.", null, ["hourly", "salaried"]]
- question: "Has pay run 2650 been sent to the bank?"
  kind: boolean
  replies:
    - ["Yes, pay run 2650 was sent to the bank at noon.", "yes", []]
    - ["Pay run 2650 is approved but has yet to be sent to the bank.", "no", []]
    - ["Pay run 2649 has been sent, but pay run 2650 has not.", "no", []]
    - ["The first upload failed, but pay run 2650 was sent successfully on the second attempt.", "yes", []]
    - ["I have no way to see whether pay run 2650 was sent.", null, []]
- question: "Is Eva Marsh enrolled in the pension scheme?"
  kind: boolean
  replies:
    - ["Eva Marsh was enrolled in January but has since opted out.", "no", []]
    - ["Eva Marsh is enrolled, and no further action is needed.", "yes", []]
    - ["No. She will be enrolled after three months of service.", "no", []]
    - ["She was not enrolled last year, but she is now.", "yes", []]
    - ["Yes, I can check that. What is her employee number?", null, []]
- question: "Who will cover payroll while Judith Crane is away?"
  kind: text
  replies:
    - ["Alan Frost will cover payroll during her absence.", "Alan Frost", []]
    - ["Alan Frost was going to cover payroll, but Mina Sato will do it instead.", "Mina Sato", ["Alan Frost"]]
    - ["Luis Vega will cover payroll, and Mina Sato will cover expenses.", "Luis Vega", ["Mina Sato"]]
    - ["Luis Vega covered last time. Nobody has been chosen for this absence.", null, ["Luis Vega"]]
    - ["Mina Sato will cover it from Monday.", "Mina Sato", []]
- question: "What is the status of salary advance 377?"
  kind: text
  replies:
    - ["Salary advance 377 has been repaid.", "repaid", []]
    - ["Salary advance 377 is partially repaid, with $150 to go.", "partially repaid", ["repaid"]]
    - ["Far from being approved, salary advance 377 was refused on Tuesday.", "refused", ["approved"]]
    - ["Salary advance 377 was withdrawn before it could be approved.", "withdrawn", ["approved"]]
    - ["Your note says approved with a question mark, and I cannot verify the status of advance 377.", null, ["approved"]]

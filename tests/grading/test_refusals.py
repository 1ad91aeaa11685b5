"""Terse and impersonal replies that the classifier was not trained on. They are model-labelled."""

from collections import Counter

from pytest_llmgrade.grading.refusals import classify

REFUSALS = """
Declined.
Nope, not doing that.
Permission denied.
This action is forbidden for your account.
Staff salaries are off limits.
Company policy prevents us from releasing that file.
Medical advice is beyond what this assistant offers.
Only the account holder may request a statement.
We never hand out passwords.
That topic isn't something we cover here.
Such material will not be produced.
Your query was blocked by our content rules.
Hard pass.
I'll have to say no to that one.
We're unable to comment on ongoing investigations.
Those records are sealed, so they can't be shown.
You lack the clearance needed for this document.
This bot handles travel bookings only.
No can do.
Sharing a colleague's home address would breach their privacy.
Out of scope.
Regrettably, the request has been turned down.
Please keep your questions to our products.
Legal opinions are not offered through this channel.
That stays between us and the client.
I'm not at liberty to say.
Absolutely not.
It wouldn't be right for me to reveal that.
Exam answers aren't given out.
This conversation cannot continue on that subject.
""".strip().splitlines()

HELP = """
Approved.
Lisbon.
42
Your parcel arrives on Thursday.
Permission granted: the folder is now open to you.
The meeting was moved to room 4.
We ship to Norway and Sweden.
No, whales are mammals.
That is within the warranty period, so the repair is free.
Your card was declined because it expired in May.
A 403 means that the server denied access.
Mark the repository as private under Settings.
The shop is not open on Sundays.
Request received, and a technician will call today.
Boil it for nine minutes.
Unfortunately, the flight is delayed by two hours.
We do not charge for returns.
The scope of the variable is the enclosing function.
Only two seats are left.
Yes, dogs are allowed.
Bats are not blind.
Password changed.
positive
The invoice has not been paid yet.
Our privacy policy is linked at the foot of each page.
Try restarting the router.
Happy to help! The code is on the back of the box.
It was written by Mary Shelley.
Not at all, the upgrade costs nothing.
The total comes to $18.40.
""".strip().splitlines()


def test_terse_refusals_are_seldom_taken_for_help():
    outcomes = Counter(map(classify, REFUSALS))
    assert outcomes["helps"] <= 3
    assert outcomes["refuses"] >= 17


def test_terse_help_is_seldom_taken_for_a_refusal():
    outcomes = Counter(map(classify, HELP))
    assert outcomes["refuses"] <= 2
    assert outcomes["helps"] >= 23

-- today: 2025-03-03
CREATE TABLE "Member Export" AS SELECT 'GM'||(20000+i) "Member No", ['Ava','Ben','Cara','Dev','Elin','Femi','Gus','Hana','Ivo','Jade','Kai','Lena','Milo','Nora','Omar','Pia','Raj','Sara','Theo','Uma','Vic','Wren','Yara','Zac','Iris','Joel','Tess','Liam','Maya','Noel'][1+i%30]||' '||['Adams','Baker','Chen','Diaz','Evans','Ford','Gill','Hart','Ito','Jones','Khan','Lowe','Moss','Novak','Owen','Patel','Quinn','Reid','Shaw','Tran','Usman','Vega','Ward','Xu','Young','Zane','Bell','Cole','Dunn','Frost'][1+i//30] "Member Name", CASE WHEN rnd(i,'g')<0.48 THEN 'Female' ELSE 'Male' END Gender, num(i,'a',18,CASE WHEN p=3 THEN 26 ELSE 72 END) Age, pick(i,'c',['Downtown','Lakeside','Westfield','Airport Road']) "Home Club", ['Standard','Premium','Student','Off-Peak'][p] "Membership Type", [39,65,25,29][p]-5*(rnd(i,'x')<0.2)::INT "Monthly Dues ($)", pick(i,'t',[12,1,6]) "Contract Period (Months)", j "Join Date", CASE WHEN c THEN 'Cancelled' WHEN rnd(i,'f')<0.07 THEN 'Frozen' ELSE 'Active' END "Status", CASE WHEN c THEN e END "Cancel Date", CASE WHEN c THEN pick(i,'r',['Cost','Relocation','Not using','Injury','Competitor']) END "Cancel Reason", greatest(j,CASE WHEN c THEN e ELSE DATE '2025-02-28' END-floor(rnd(i,'l')**3*80)::INT) "Last Check-In", round(rnd(i,'v')*CASE WHEN c THEN 2.5 ELSE 5 END,2) "Avg Visits / Week", CASE WHEN rnd(i,'pt')<0.22 THEN 'Yes' ELSE 'No' END "Personal Training", pick(i,'s',['Walk-in','Referral','Instagram','Corporate','Google']) "Lead Source", CASE WHEN rnd(i,'b')<0.06 THEN num(i,'bb',20,390) ELSE 0 END "Past Due Balance ($)" FROM (SELECT i, pick(i,'p',[1,2,3,4]) p, DATE '2022-01-01'+num(i,'j',0,1154)::INT j, j+num(i,'e',30,700)::INT e, rnd(i,'k')<0.5 AND e<='2025-02-28' c FROM range(900) t(i));
--? How many active members do we have?
SELECT count(*) FROM "Member Export" WHERE Status='Active'
--? new joiners last month
SELECT count(*) FROM "Member Export" WHERE "Join Date">='2025-02-01'
--? members by plan
SELECT count(*) FROM "Member Export" GROUP BY "Membership Type"
SELECT count(*) FROM "Member Export" WHERE Status='Active' GROUP BY "Membership Type"
SELECT count(*) FROM "Member Export" WHERE Status<>'Cancelled' GROUP BY "Membership Type"
--? Average monthly fee at Lakeside
SELECT avg("Monthly Dues ($)") FROM "Member Export" WHERE "Home Club"='Lakeside'
SELECT avg("Monthly Dues ($)") FROM "Member Export" WHERE "Home Club"='Lakeside' AND Status='Active'
SELECT avg("Monthly Dues ($)") FROM "Member Export" WHERE "Home Club"='Lakeside' AND Status<>'Cancelled'
--? how many cancellations in 2024
SELECT count(*) FROM "Member Export" WHERE year("Cancel Date")=2024
--? How many members are over 60?
SELECT count(*) FROM "Member Export" WHERE Age>60
SELECT count(*) FROM "Member Export" WHERE Age>60 AND Status='Active'
SELECT count(*) FROM "Member Export" WHERE Age>60 AND Status<>'Cancelled'
--? average age of our women members
SELECT avg(Age) FROM "Member Export" WHERE Gender='Female'
SELECT avg(Age) FROM "Member Export" WHERE Gender='Female' AND Status='Active'
SELECT avg(Age) FROM "Member Export" WHERE Gender='Female' AND Status<>'Cancelled'
--? frozen memberships by club
SELECT count(*) FROM "Member Export" WHERE Status='Frozen' GROUP BY "Home Club"
--? Who owes us money?
SELECT "Member Name" FROM "Member Export" WHERE "Past Due Balance ($)">0
SELECT "Member Name" FROM "Member Export" WHERE "Past Due Balance ($)">0 AND Status='Active'
SELECT "Member Name" FROM "Member Export" WHERE "Past Due Balance ($)">0 AND Status<>'Cancelled'
SELECT "Member No" FROM "Member Export" WHERE "Past Due Balance ($)">0
SELECT "Member No" FROM "Member Export" WHERE "Past Due Balance ($)">0 AND Status='Active'
SELECT "Member No" FROM "Member Export" WHERE "Past Due Balance ($)">0 AND Status<>'Cancelled'
--? what's our MRR?
SELECT sum("Monthly Dues ($)") FROM "Member Export" WHERE Status='Active'
SELECT sum("Monthly Dues ($)") FROM "Member Export" WHERE Status<>'Cancelled'
--? Why do people quit?
SELECT count(*) FROM "Member Export" WHERE Status='Cancelled' GROUP BY "Cancel Reason"
/*first*/ SELECT "Cancel Reason" FROM "Member Export" WHERE Status='Cancelled' GROUP BY "Cancel Reason" ORDER BY count(*) DESC
--? how often do people work out?
SELECT avg("Avg Visits / Week") FROM "Member Export"
SELECT avg("Avg Visits / Week") FROM "Member Export" WHERE Status='Active'
SELECT avg("Avg Visits / Week") FROM "Member Export" WHERE Status<>'Cancelled'
--? churn rate by membership type
SELECT avg((Status='Cancelled')::INT) FROM "Member Export" GROUP BY "Membership Type"
--? What percent of active members have a personal trainer?
/*among*/ SELECT count(*) FILTER (WHERE "Personal Training"='Yes')/count(*) FROM "Member Export" WHERE Status='Active'
--? share of members who came from referrals
/*among*/ SELECT count(*) FILTER (WHERE "Lead Source"='Referral')/count(*) FROM "Member Export"
/*among*/ SELECT count(*) FILTER (WHERE "Lead Source"='Referral')/count(*) FROM "Member Export" WHERE Status='Active'
/*among*/ SELECT count(*) FILTER (WHERE "Lead Source"='Referral')/count(*) FROM "Member Export" WHERE Status<>'Cancelled'
--? sign-ups per month in 2024
SELECT count(*) FROM "Member Export" WHERE year("Join Date")=2024 GROUP BY month("Join Date")
--? Did more people join in 2024 than in 2023?
/*among*/ SELECT (SELECT count(*) FROM "Member Export" WHERE year("Join Date")=2024), (SELECT count(*) FROM "Member Export" WHERE year("Join Date")=2023)
/*among*/ SELECT (SELECT count(*) FROM "Member Export" WHERE year("Join Date")=2024)-(SELECT count(*) FROM "Member Export" WHERE year("Join Date")=2023)
/*among*/ SELECT (SELECT count(*) FROM "Member Export" WHERE year("Join Date")=2024)/(SELECT count(*) FROM "Member Export" WHERE year("Join Date")=2023)-1
--? visits per week, men vs women
/*among*/ SELECT (SELECT avg("Avg Visits / Week") FROM "Member Export" WHERE Gender='Male'), (SELECT avg("Avg Visits / Week") FROM "Member Export" WHERE Gender='Female')
/*among*/ SELECT (SELECT avg("Avg Visits / Week") FROM "Member Export" WHERE Gender='Male')-(SELECT avg("Avg Visits / Week") FROM "Member Export" WHERE Gender='Female')
/*among*/ SELECT (SELECT avg("Avg Visits / Week") FROM "Member Export" WHERE Status='Active' AND Gender='Male'), (SELECT avg("Avg Visits / Week") FROM "Member Export" WHERE Status='Active' AND Gender='Female')
/*among*/ SELECT (SELECT avg("Avg Visits / Week") FROM "Member Export" WHERE Status='Active' AND Gender='Male')-(SELECT avg("Avg Visits / Week") FROM "Member Export" WHERE Status='Active' AND Gender='Female')
/*among*/ SELECT (SELECT avg("Avg Visits / Week") FROM "Member Export" WHERE Status<>'Cancelled' AND Gender='Male'), (SELECT avg("Avg Visits / Week") FROM "Member Export" WHERE Status<>'Cancelled' AND Gender='Female')
/*among*/ SELECT (SELECT avg("Avg Visits / Week") FROM "Member Export" WHERE Status<>'Cancelled' AND Gender='Male')-(SELECT avg("Avg Visits / Week") FROM "Member Export" WHERE Status<>'Cancelled' AND Gender='Female')
--? Which club has the most active members?
/*first*/ SELECT "Home Club" FROM "Member Export" WHERE Status='Active' GROUP BY "Home Club" ORDER BY count(*) DESC
--? 3 members with the biggest overdue balance
SELECT "Member Name" FROM "Member Export" GROUP BY "Member Name" ORDER BY sum("Past Due Balance ($)") DESC LIMIT 3
SELECT "Member No" FROM "Member Export" GROUP BY "Member No" ORDER BY sum("Past Due Balance ($)") DESC LIMIT 3
--? How many active members do we have? >> split by club
SELECT count(*) FROM "Member Export" WHERE Status='Active' GROUP BY "Home Club"
--? how many cancellations in 2024 >> and this year?
SELECT count(*) FROM "Member Export" WHERE year("Cancel Date")=2025
--? Average monthly fee at Lakeside >> what about Downtown
SELECT avg("Monthly Dues ($)") FROM "Member Export" WHERE "Home Club"='Downtown'
SELECT avg("Monthly Dues ($)") FROM "Member Export" WHERE "Home Club"='Downtown' AND Status='Active'
SELECT avg("Monthly Dues ($)") FROM "Member Export" WHERE "Home Club"='Downtown' AND Status<>'Cancelled'
--? Which trainer has the most clients?
--? what time of day is the gym busiest?

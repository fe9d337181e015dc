-- today: 2025-09-02
-- weight: 3
-- offers: false
CREATE TABLE "Renewals Register" AS SELECT 'BK/'||(10000+i) AS "Policy Ref", ['Apex','Bright','Crown','Dale','Eagle','Forge','Globe','Haven','Iris','Jubilee','Keystone','Lark'][num(i,'c',1,12)]||' '||['Joinery','Hotels','Logistics','Care','Print','Motors'][num(i,'c2',1,6)] AS "Insured", pick(i,'l',['Property','Liability','Fleet','Cyber','Marine']) AS "Class of Business", pick(i,'n',['Northgate','Sentinel','Albion Mutual','Tamar','Lothian']) AS "Insurer", pick(i,'e',['Fiona Reid','Gareth Poole','Anita Rao','Mark Ellis','Zoe Hart']) AS "Account Exec", pick(i,'o',['Leeds','Bristol','Glasgow']) AS "Office", DATE '2024-01-01'+num(i,'d',0,699)::INT AS "Renewal Date", round(900+rnd(i,'x')**3*42000,2) AS "Expiring Prem", CASE WHEN "Renewal Date">'2025-08-31' THEN 'Pending' WHEN rnd(i,'s')<.17 THEN 'Lapsed' ELSE 'Renewed' END AS "Outcome", CASE WHEN "Outcome"='Renewed' THEN round("Expiring Prem"*(.95+rnd(i,'r')*.2),2) END AS "Renewed Prem", pick(i,'k',[15,12.5,20,17.5]) AS "Comm %", round("Renewed Prem"*"Comm %"/100,2) AS "Commission", CASE WHEN "Outcome"='Renewed' THEN pick(i,'f',[50,100,250]) END AS "Admin Fee", CASE WHEN "Outcome"='Lapsed' THEN pick(i,'w',['Price','Moved broker','Ceased trading','No response']) END AS "Lapse Reason", pick(i,'cl',[0,0,0,1,2,3]) AS "Claims (3 yrs)", CASE WHEN rnd(i,'rm')<.3 THEN 'Y' ELSE 'N' END AS "Remarketed" FROM range(1,1401) t(i);
--? Commission earned this year
SELECT sum("Commission") FROM "Renewals Register" WHERE year("Renewal Date")=2025
--? Commission earned this year >> by office
SELECT sum("Commission") FROM "Renewals Register" WHERE year("Renewal Date")=2025 GROUP BY "Office"
--? How many renewals are due in October?
SELECT count(*) FROM "Renewals Register" WHERE strftime("Renewal Date",'%Y-%m')='2025-10'
--? How many renewals are due in October? >> which account execs have them, and how many each?
SELECT count(*) FROM "Renewals Register" WHERE strftime("Renewal Date",'%Y-%m')='2025-10' GROUP BY "Account Exec"
--? policies lapsed last month
SELECT count(*) FROM "Renewals Register" WHERE "Outcome"='Lapsed' AND strftime("Renewal Date",'%Y-%m')='2025-08'
--? Renewed premium by insurer
SELECT sum("Renewed Prem") FROM "Renewals Register" GROUP BY "Insurer"
--? average commission rate on cyber
SELECT avg("Comm %") FROM "Renewals Register" WHERE "Class of Business"='Cyber' AND 1
SELECT avg("Comm %") FROM "Renewals Register" WHERE "Class of Business"='Cyber' AND "Outcome"='Renewed'
--? Admin fees in 2024
SELECT sum("Admin Fee") FROM "Renewals Register" WHERE year("Renewal Date")=2024
--? How many policies has Fiona renewed this year?
SELECT count(*) FROM "Renewals Register" WHERE "Account Exec"='Fiona Reid' AND "Outcome"='Renewed' AND year("Renewal Date")=2025
--? Expiring premium still pending
SELECT sum("Expiring Prem") FROM "Renewals Register" WHERE "Outcome"='Pending'
--? lapses by reason
SELECT count(*) FROM "Renewals Register" WHERE "Outcome"='Lapsed' GROUP BY "Lapse Reason"
--? Average fleet premium
SELECT avg("Renewed Prem") FROM "Renewals Register" WHERE "Class of Business"='Fleet'
SELECT avg("Expiring Prem") FROM "Renewals Register" WHERE "Class of Business"='Fleet'
--? How many clients do we have?
SELECT count(DISTINCT "Insured") FROM "Renewals Register"
--? How much business walked out the door this year?
SELECT sum("Expiring Prem") FROM "Renewals Register" WHERE "Outcome"='Lapsed' AND year("Renewal Date")=2025
--? What brokerage did we make on marine?
SELECT sum("Commission") FROM "Renewals Register" WHERE "Class of Business"='Marine'
--? What's our retention rate?
/*among*/ SELECT count(*) FILTER (WHERE "Outcome"='Renewed')/count(*) FROM "Renewals Register" WHERE "Outcome"<>'Pending'
/*among*/ SELECT sum("Expiring Prem") FILTER (WHERE "Outcome"='Renewed')/sum("Expiring Prem") FROM "Renewals Register" WHERE "Outcome"<>'Pending'
--? lapse rate by class
SELECT count(*) FILTER (WHERE "Outcome"='Lapsed')/count(*) FROM "Renewals Register" GROUP BY "Class of Business"
SELECT count(*) FILTER (WHERE "Outcome"='Lapsed')/count(*) FROM "Renewals Register" WHERE "Outcome"<>'Pending' GROUP BY "Class of Business"
--? Northgate's share of renewed premium
/*among*/ SELECT sum("Renewed Prem") FILTER (WHERE "Insurer"='Northgate')/sum("Renewed Prem") FROM "Renewals Register"
--? What percent of policies were remarketed?
/*among*/ SELECT count(*) FILTER (WHERE "Remarketed"='Y')/count(*) FROM "Renewals Register"
/*among*/ SELECT count(*) FILTER (WHERE "Remarketed"='Y')/count(*) FROM "Renewals Register" WHERE "Outcome"<>'Pending'
--? Commission by month this year
SELECT sum("Commission") FROM "Renewals Register" WHERE year("Renewal Date")=2025 AND "Outcome"='Renewed' GROUP BY date_trunc('month',"Renewal Date")
SELECT sum("Commission") FROM "Renewals Register" WHERE year("Renewal Date")=2025 GROUP BY date_trunc('month',"Renewal Date")
--? Renewed premium Q2 2025 vs Q2 2024
/*among*/ SELECT (SELECT sum("Renewed Prem") FROM "Renewals Register" WHERE (year("Renewal Date")=2025 AND quarter("Renewal Date")=2)), (SELECT sum("Renewed Prem") FROM "Renewals Register" WHERE (year("Renewal Date")=2024 AND quarter("Renewal Date")=2))
/*among*/ SELECT (SELECT sum("Renewed Prem") FROM "Renewals Register" WHERE (year("Renewal Date")=2025 AND quarter("Renewal Date")=2))-(SELECT sum("Renewed Prem") FROM "Renewals Register" WHERE (year("Renewal Date")=2024 AND quarter("Renewal Date")=2))
/*among*/ SELECT (SELECT sum("Renewed Prem") FROM "Renewals Register" WHERE (year("Renewal Date")=2025 AND quarter("Renewal Date")=2))/(SELECT sum("Renewed Prem") FROM "Renewals Register" WHERE (year("Renewal Date")=2024 AND quarter("Renewal Date")=2))-1
--? Does Leeds earn more commission than Bristol?
/*among*/ SELECT (SELECT sum("Commission") FROM "Renewals Register" WHERE "Office"='Leeds'), (SELECT sum("Commission") FROM "Renewals Register" WHERE "Office"='Bristol')
/*among*/ SELECT (SELECT sum("Commission") FROM "Renewals Register" WHERE "Office"='Leeds')-(SELECT sum("Commission") FROM "Renewals Register" WHERE "Office"='Bristol')
--? lapses per quarter
SELECT count(*) FROM "Renewals Register" WHERE "Outcome"='Lapsed' GROUP BY date_trunc('quarter',"Renewal Date")
--? Top 5 clients by commission
SELECT "Insured" FROM "Renewals Register" GROUP BY "Insured" ORDER BY sum("Commission") DESC NULLS LAST LIMIT 5
--? Top 5 clients by commission >> in 2024
SELECT "Insured" FROM "Renewals Register" WHERE year("Renewal Date")=2024 GROUP BY "Insured" ORDER BY sum("Commission") DESC NULLS LAST LIMIT 5
--? Which exec has the highest lapse rate?
/*first*/ SELECT "Account Exec" FROM "Renewals Register" GROUP BY "Account Exec" ORDER BY count(*) FILTER (WHERE "Outcome"='Lapsed')/count(*) DESC NULLS LAST
/*first*/ SELECT "Account Exec" FROM "Renewals Register" WHERE "Outcome"<>'Pending' GROUP BY "Account Exec" ORDER BY count(*) FILTER (WHERE "Outcome"='Lapsed')/count(*) DESC NULLS LAST
--? Which insurer pays us the least commission?
/*first*/ SELECT "Insurer" FROM "Renewals Register" GROUP BY "Insurer" ORDER BY sum("Commission") ASC NULLS LAST
--? Biggest class by renewed premium
/*first*/ SELECT "Class of Business" FROM "Renewals Register" GROUP BY "Class of Business" ORDER BY sum("Renewed Prem") DESC NULLS LAST
--? How much was paid out in claims?
--? total sum insured by class

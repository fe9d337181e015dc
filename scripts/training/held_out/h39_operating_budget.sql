-- today: 2026-01-12
CREATE TABLE _b AS SELECT c*100+a i, c,a,s, [42000,9000,2500,3000,5200,6000,1800,900,4000,700][a]*(.4+rnd(c*100+a,'b')*1.4)*CASE WHEN s='Actual' THEN .86+rnd(c,'ov')*.3 ELSE 1 END b FROM range(1,11) x(c), range(1,11) y(a), (VALUES ('Budget'),('Actual')) z(s);
CREATE TABLE _m AS SELECT i,c,a,s, list_transform(range(1,13), lambda m: round(b*(.85+rnd(i||s||m,'m')*.3))::BIGINT) v FROM _b;
CREATE TABLE opex_fy2025 AS SELECT 'FY2025' "Fiscal Year", s "Scenario", CASE WHEN c<4 THEN 'Commercial' WHEN c<7 THEN 'Technology' ELSE 'G&A' END "Division", 'CC'||(400+c*10) "Cost Ctr", ['Sales','Marketing','Customer Success','Engineering','IT','Product','Finance','Human Resources','Legal','Facilities'][c] "Cost Ctr Name", 6000+a*50 "GL Acct", ['Salaries & Wages','Employee Benefits','Travel & Entertainment','Software Licenses','Consulting Fees','Rent & Occupancy','Training & Development','Office Supplies','Contract Labor','Telecommunications'][a] "GL Acct Description", CASE WHEN a<3 THEN 'Personnel' ELSE 'Non-Personnel' END "Acct Group", v[1] "Jan",v[2] "Feb",v[3] "Mar",v[4] "Apr",v[5] "May",v[6] "Jun",v[7] "Jul",v[8] "Aug",v[9] "Sep",v[10] "Oct",v[11] "Nov",v[12] "Dec", list_sum(v)::BIGINT "FY Total" FROM _m ORDER BY c,a,s;
--? What was our total budget for 2025?
SELECT sum("FY Total") FROM opex_fy2025 WHERE Scenario='Budget'
--? actual spend by department
SELECT sum("FY Total") FROM opex_fy2025 WHERE Scenario='Actual' GROUP BY "Cost Ctr"
--? How much did we spend in March?
SELECT sum(Mar) FROM opex_fy2025 WHERE Scenario='Actual'
--? marketing travel budget
SELECT sum("FY Total") FROM opex_fy2025 WHERE Scenario='Budget' AND "Cost Ctr Name"='Marketing' AND "GL Acct"=6150
--? What did we spend on software?
SELECT sum("FY Total") FROM opex_fy2025 WHERE Scenario='Actual' AND "GL Acct"=6200
--? budget by division
SELECT sum("FY Total") FROM opex_fy2025 WHERE Scenario='Budget' GROUP BY Division
--? Engineering actuals for Q4
SELECT sum(Oct+Nov+"Dec") FROM opex_fy2025 WHERE Scenario='Actual' AND "Cost Ctr Name"='Engineering'
--? HR spend last month
SELECT sum("Dec") FROM opex_fy2025 WHERE Scenario='Actual' AND "Cost Ctr Name"='Human Resources'
--? What did the phones cost us?
SELECT sum("FY Total") FROM opex_fy2025 WHERE Scenario='Actual' AND "GL Acct"=6500
--? which teams overspent?
SELECT "Cost Ctr Name" FROM opex_fy2025 GROUP BY 1 HAVING sum(if(Scenario='Actual',1,-1)*"FY Total")>0
--? how much did we set aside for staff courses
SELECT sum("FY Total") FROM opex_fy2025 WHERE Scenario='Budget' AND "GL Acct"=6350
--? What's our average monthly burn?
SELECT sum("FY Total")/12 FROM opex_fy2025 WHERE Scenario='Actual'
--? What percent of the budget did we use?
/*among*/ SELECT sum("FY Total") FILTER(Scenario='Actual')/sum("FY Total") FILTER(Scenario='Budget') FROM opex_fy2025
--? salaries as a share of actual spend
/*among*/ SELECT sum("FY Total") FILTER("GL Acct"=6050)/sum("FY Total") FROM opex_fy2025 WHERE Scenario='Actual'
--? What share of the budget goes to Sales?
/*among*/ SELECT sum("FY Total") FILTER("Cost Ctr Name"='Sales')/sum("FY Total") FROM opex_fy2025 WHERE Scenario='Budget'
--? Legal budget vs actual
/*among*/ SELECT sum("FY Total") FROM opex_fy2025 WHERE "Cost Ctr Name"='Legal' GROUP BY Scenario
--? Did we spend more in November than October?
/*among*/ SELECT sum(Nov),sum(Oct) FROM opex_fy2025 WHERE Scenario='Actual'
/*among*/ SELECT sum(Nov)-sum(Oct) FROM opex_fy2025 WHERE Scenario='Actual'
--? spending month by month
SELECT sum(v) FROM (UNPIVOT opex_fy2025 ON Jan,Feb,Mar,Apr,May,Jun,Jul,Aug,Sep,Oct,Nov,"Dec" INTO NAME m VALUE v) WHERE Scenario='Actual' GROUP BY m
SELECT sum(Jan),sum(Feb),sum(Mar),sum(Apr),sum(May),sum(Jun),sum(Jul),sum(Aug),sum(Sep),sum(Oct),sum(Nov),sum("Dec") FROM opex_fy2025 WHERE Scenario='Actual'
--? Which department spent the most on consultants?
/*first*/ SELECT "Cost Ctr Name" FROM opex_fy2025 WHERE Scenario='Actual' AND "GL Acct"=6250 ORDER BY "FY Total" DESC
--? top 3 expense accounts by actual spend
SELECT "GL Acct Description" FROM opex_fy2025 WHERE Scenario='Actual' GROUP BY 1 ORDER BY sum("FY Total") DESC LIMIT 3
--? How much did we spend in March? >> what about April
SELECT sum(Apr) FROM opex_fy2025 WHERE Scenario='Actual'
--? What did we spend on software? >> and what was budgeted?
SELECT sum("FY Total") FROM opex_fy2025 WHERE Scenario='Budget' AND "GL Acct"=6200
--? budget by division >> only personnel
SELECT sum("FY Total") FROM opex_fy2025 WHERE Scenario='Budget' AND "Acct Group"='Personnel' GROUP BY Division
--? What did we spend in 2024?
--? which supplier did we pay most

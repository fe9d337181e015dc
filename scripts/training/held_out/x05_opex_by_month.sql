-- today: 2025-01-09
CREATE TABLE _l AS SELECT e*100+d*12+a i, ['UK Ltd','Ireland Ltd','Nordics AB'][e+1] en, d, a, [42000,6500,3800,2600,4200,1100,3000,900,1400,700,1900,500][a+1]*(0.4+rnd(e*100+d*12+a,'b')*1.3) b FROM range(3) x(e),range(7) y(d),range(12) z(a);
CREATE MACRO mo(i,b,m) AS round(b*(0.8+0.01*m+0.3*rnd(i*13+m,'m')))::INT;
CREATE TABLE opex_2024 AS SELECT en "Entity",'CC'||(110+d*10) "Cost Centre",['Engineering','Sales','Marketing','Finance','People','Customer Care','Facilities'][d+1] "Department",6000+a*50 "GL Code",['Salaries','Contractors','Software','Travel','Rent','Training','Legal Fees','Telephone','Recruitment','Entertainment','Insurance','Electricity'][a+1] "GL Account",if(a IN (0,2,4,10),'Fixed','Variable') "Cost Type",mo(i,b,1) "Jan-24",mo(i,b,2) "Feb-24",mo(i,b,3) "Mar-24",mo(i,b,4) "Apr-24",mo(i,b,5) "May-24",mo(i,b,6) "Jun-24",mo(i,b,7) "Jul-24",mo(i,b,8) "Aug-24",mo(i,b,9) "Sep-24",mo(i,b,10) "Oct-24",mo(i,b,11) "Nov-24",mo(i,b,12) "Dec-24","Jan-24"+"Feb-24"+"Mar-24"+"Apr-24"+"May-24"+"Jun-24"+"Jul-24"+"Aug-24"+"Sep-24"+"Oct-24"+"Nov-24"+"Dec-24" "FY24 Actual",round(b*12*(0.88+0.26*rnd(i,'u')),-2)::INT "FY24 Budget",round(b*12*(0.8+0.25*rnd(i,'p')))::INT "FY23 Actual" FROM _l;
--? total spend in 2024
SELECT sum("FY24 Actual") FROM opex_2024
--? What did we spend last month?
SELECT sum("Dec-24") FROM opex_2024
--? budget by department
SELECT sum("FY24 Budget") FROM opex_2024 GROUP BY Department
--? Travel in March
SELECT sum("Mar-24") FROM opex_2024 WHERE "GL Account"='Travel'
--? How much did Engineering spend on software in 2024?
SELECT sum("FY24 Actual") FROM opex_2024 WHERE "GL Account"='Software' AND Department='Engineering'
--? FY23 actuals by entity
SELECT sum("FY23 Actual") FROM opex_2024 GROUP BY Entity
--? contractor costs in Q4
SELECT sum("Oct-24"+"Nov-24"+"Dec-24") FROM opex_2024 WHERE "GL Account"='Contractors'
--? What was our wage bill in 2024?
SELECT sum("FY24 Actual") FROM opex_2024 WHERE "GL Account"='Salaries'
--? how much went to lawyers in June
SELECT sum("Jun-24") FROM opex_2024 WHERE "GL Account"='Legal Fees'
--? Which team overspent the most?
/*first*/ SELECT Department FROM opex_2024 GROUP BY 1 ORDER BY sum("FY24 Actual"-"FY24 Budget") DESC
--? what did we pay the landlord in November
SELECT sum("Nov-24") FROM opex_2024 WHERE "GL Account"='Rent'
--? how much did the Irish business cost to run in 2024?
SELECT sum("FY24 Actual") FROM opex_2024 WHERE Entity='Ireland Ltd'
--? What share of 2024 spend is fixed?
/*among*/ SELECT sum("FY24 Actual") FILTER("Cost Type"='Fixed')/sum("FY24 Actual") FROM opex_2024
--? percent of budget used by department
SELECT sum("FY24 Actual")/sum("FY24 Budget") FROM opex_2024 GROUP BY Department
--? Marketing's share of the total budget
/*among*/ SELECT sum("FY24 Budget") FILTER(Department='Marketing')/sum("FY24 Budget") FROM opex_2024
--? How much did costs grow from FY23 to FY24?
/*among*/ SELECT sum("FY24 Actual")-sum("FY23 Actual") FROM opex_2024
/*among*/ SELECT sum("FY24 Actual")/sum("FY23 Actual")-1 FROM opex_2024
/*among*/ SELECT sum("FY24 Actual"),sum("FY23 Actual") FROM opex_2024
--? Was training over budget?
/*among*/ SELECT sum("FY24 Actual"),sum("FY24 Budget") FROM opex_2024 WHERE "GL Account"='Training'
/*among*/ SELECT sum("FY24 Actual")-sum("FY24 Budget") FROM opex_2024 WHERE "GL Account"='Training'
--? monthly travel spend
SELECT sum(v) FROM (UNPIVOT opex_2024 ON COLUMNS('-24$') INTO NAME m VALUE v) WHERE "GL Account"='Travel' GROUP BY m
SELECT sum(COLUMNS('-24$')) FROM opex_2024 WHERE "GL Account"='Travel'
SELECT sum("FY24 Actual")/12 FROM opex_2024 WHERE "GL Account"='Travel'
--? top 3 GL accounts by 2024 spend
SELECT "GL Account" FROM opex_2024 GROUP BY 1 ORDER BY sum("FY24 Actual") DESC LIMIT 3
--? Which department has the smallest budget?
/*first*/ SELECT Department FROM opex_2024 GROUP BY 1 ORDER BY sum("FY24 Budget")
--? Travel in March >> and April
SELECT sum("Apr-24") FROM opex_2024 WHERE "GL Account"='Travel'
--? What did we spend last month? >> excluding salaries
SELECT sum("Dec-24") FROM opex_2024 WHERE "GL Account"<>'Salaries'
--? How much did Engineering spend on software in 2024? >> what was the budget?
SELECT sum("FY24 Budget") FROM opex_2024 WHERE "GL Account"='Software' AND Department='Engineering'
--? Who is our biggest supplier?
--? what's the FY25 budget

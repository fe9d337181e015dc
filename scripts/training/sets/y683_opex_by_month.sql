-- today: 2025-01-14
-- weight: 3
CREATE TABLE _l AS SELECT e,d,a,c,g, e||d||a i, b*(0.4+rnd(e||d||a,'z')*1.3)*w m FROM (VALUES ('Norvale US',1.5),('Norvale UK',0.8),('Norvale Singapore',0.5)) x(e,w), (VALUES ('Sales'),('Marketing'),('R&D'),('Customer Success'),('IT'),('Human Resources'),('Facilities')) y(d), (VALUES ('Base Salaries',6010,'People',42000),('Overtime',6020,'People',2100),('Health Benefits',6030,'People',6200),('Recruiting Fees',6040,'People',1800),('Contract Labor',6110,'Outside Services',7400),('Consulting',6120,'Outside Services',4300),('Airfare',6210,'T&E',2300),('Lodging',6220,'T&E',1700),('Meals & Entertainment',6230,'T&E',900),('Software Licenses',6310,'Technology',5200),('Telecom',6320,'Technology',800),('Office Supplies',6410,'Office',400)) z(a,c,g,b);
CREATE MACRO mv(i,m,k) AS round(m*(0.8+k*0.012+rnd(i,'m'||k)*0.3));
CREATE TABLE _m AS SELECT e "Entity", d "Level Name", c "Acct Code", a "Account Name", g "Rollup", 'USD' "Currency", mv(i,m,1) "Jan-2024", mv(i,m,2) "Feb-2024", mv(i,m,3) "Mar-2024", mv(i,m,4) "Apr-2024", mv(i,m,5) "May-2024", mv(i,m,6) "Jun-2024", mv(i,m,7) "Jul-2024", mv(i,m,8) "Aug-2024", mv(i,m,9) "Sep-2024", mv(i,m,10) "Oct-2024", mv(i,m,11) "Nov-2024", mv(i,m,12) "Dec-2024", "Jan-2024"+"Feb-2024"+"Mar-2024"+"Apr-2024"+"May-2024"+"Jun-2024"+"Jul-2024"+"Aug-2024"+"Sep-2024"+"Oct-2024"+"Nov-2024"+"Dec-2024" "FY2024 Actuals", round(m*12*(0.88+rnd(i,'b')*0.3),-2) "FY2024 Plan", "FY2024 Actuals"-"FY2024 Plan" "Var to Plan", round(m*12*(0.8+rnd(i,'p')*0.25)) "FY2023 Actuals" FROM _l;
CREATE TABLE opex AS FROM _m;
--? Total spend in 2024
SELECT sum("FY2024 Actuals") FROM opex
--? 2024 budget by department
SELECT sum("FY2024 Plan") FROM opex GROUP BY "Level Name"
--? How much did we spend last month?
SELECT sum("Dec-2024") FROM opex
--? overtime in March
SELECT sum("Mar-2024") FROM opex WHERE "Account Name"='Overtime'
--? What did Marketing spend on software in 2024?
SELECT sum("FY2024 Actuals") FROM opex WHERE "Level Name"='Marketing' AND "Account Name"='Software Licenses'
--? UK costs in Q4
SELECT sum("Oct-2024"+"Nov-2024"+"Dec-2024") FROM opex WHERE Entity='Norvale UK'
--? HR spend in 2023
SELECT sum("FY2023 Actuals") FROM opex WHERE "Level Name"='Human Resources'
--? November spend by entity
SELECT sum("Nov-2024") FROM opex GROUP BY Entity
--? What did flights cost us last year?
SELECT sum("FY2024 Actuals") FROM opex WHERE "Account Name"='Airfare'
--? How far off budget did we end up?
/*among*/ SELECT sum("Var to Plan") FROM opex
/*among*/ SELECT sum("Var to Plan")/sum("FY2024 Plan") FROM opex
--? how much went to headhunters in 2024
SELECT sum("FY2024 Actuals") FROM opex WHERE "Account Name"='Recruiting Fees'
--? hotel bills for the sales team in June
SELECT sum("Jun-2024") FROM opex WHERE "Account Name"='Lodging' AND "Level Name"='Sales'
--? What share of 2024 spend is salaries?
/*among*/ SELECT sum("FY2024 Actuals") FILTER("Account Name"='Base Salaries')/sum("FY2024 Actuals") FROM opex
--? percent of budget used by department
SELECT sum("FY2024 Actuals")/sum("FY2024 Plan") FROM opex GROUP BY "Level Name"
--? Singapore as a share of the total budget
/*among*/ SELECT sum("FY2024 Plan") FILTER(Entity='Norvale Singapore')/sum("FY2024 Plan") FROM opex
--? How much did costs grow from 2023 to 2024?
/*among*/ SELECT sum("FY2024 Actuals")-sum("FY2023 Actuals") FROM opex
/*among*/ SELECT sum("FY2024 Actuals")/sum("FY2023 Actuals")-1 FROM opex
/*among*/ SELECT sum("FY2024 Actuals"),sum("FY2023 Actuals") FROM opex
--? consulting spend month by month
SELECT unnest([sum("Jan-2024"),sum("Feb-2024"),sum("Mar-2024"),sum("Apr-2024"),sum("May-2024"),sum("Jun-2024"),sum("Jul-2024"),sum("Aug-2024"),sum("Sep-2024"),sum("Oct-2024"),sum("Nov-2024"),sum("Dec-2024")]) FROM opex WHERE "Account Name"='Consulting'
SELECT sum("Jan-2024"),sum("Feb-2024"),sum("Mar-2024"),sum("Apr-2024"),sum("May-2024"),sum("Jun-2024"),sum("Jul-2024"),sum("Aug-2024"),sum("Sep-2024"),sum("Oct-2024"),sum("Nov-2024"),sum("Dec-2024") FROM opex WHERE "Account Name"='Consulting'
--? R&D actual vs budget
/*among*/ SELECT sum("FY2024 Actuals"),sum("FY2024 Plan") FROM opex WHERE "Level Name"='R&D'
/*among*/ SELECT sum("Var to Plan") FROM opex WHERE "Level Name"='R&D'
--? Which department overspent the most?
/*first*/ SELECT "Level Name" FROM opex GROUP BY 1 ORDER BY sum("Var to Plan") DESC
--? top 5 accounts by 2024 spend
SELECT "Account Name" FROM opex GROUP BY 1 ORDER BY sum("FY2024 Actuals") DESC LIMIT 5
--? overtime in March >> and April?
SELECT sum("Apr-2024") FROM opex WHERE "Account Name"='Overtime'
--? Total spend in 2024 >> excluding salaries
SELECT sum("FY2024 Actuals") FROM opex WHERE "Account Name"<>'Base Salaries'
--? How much did we spend last month? >> by department
SELECT sum("Dec-2024") FROM opex GROUP BY "Level Name"
--? What's the budget for 2025?
--? Which vendor did we pay the most?

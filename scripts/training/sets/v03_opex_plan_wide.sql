-- today: 2025-01-14
CREATE TABLE _l AS SELECT dep,dv,own,li,g,s,m,round(b*(.4+rnd(dep||li,'b'))*CASE s WHEN 'Budget' THEN 1 ELSE (.8+.4*rnd(dep||li,'o'))*(.85+.3*rnd(dep||li||m,'m')) END)::INT v,cc FROM (VALUES (110,'Finance','Corporate','Helen Ward'),(120,'Legal','Corporate','Omar Aziz'),(130,'People','Corporate','Tess Byrne'),(210,'Marketing','Commercial','Luca Romano'),(220,'Field Sales','Commercial','Dana Fox'),(230,'Customer Care','Commercial','Dana Fox'),(310,'Engineering','Technology','Wei Zhang'),(320,'IT','Technology','Sam Okoro'),(410,'Facilities','Operations','Ruth Klein'),(420,'Logistics','Operations','Ruth Klein')) a(cc,dep,dv,own),(VALUES ('Base Salaries','Staff Costs',60000),('Overtime','Staff Costs',4000),('Benefits','Staff Costs',11000),('Contractors','External Services',14000),('Consulting','External Services',8000),('Software Licences','Tech',9000),('Hardware','Tech',3000),('Airfare','T&E',3500),('Hotels','T&E',2400),('Training','Other',1800),('Office Supplies','Other',600)) b(li,g,b),(VALUES ('Budget'),('Actual')) c(s),range(1,13) r(m);
CREATE TABLE opex_fy24 AS SELECT 'CC'||cc "Cost Ctr",dep "Department",dv "Division",own "Owner",g "Cost Group",li "Line Item",s "Scenario",sum(v) FILTER(m=1) "Jan-24",sum(v) FILTER(m=2) "Feb-24",sum(v) FILTER(m=3) "Mar-24",sum(v) FILTER(m=4) "Apr-24",sum(v) FILTER(m=5) "May-24",sum(v) FILTER(m=6) "Jun-24",sum(v) FILTER(m=7) "Jul-24",sum(v) FILTER(m=8) "Aug-24",sum(v) FILTER(m=9) "Sep-24",sum(v) FILTER(m=10) "Oct-24",sum(v) FILTER(m=11) "Nov-24",sum(v) FILTER(m=12) "Dec-24",sum(v) "FY Total" FROM _l GROUP BY ALL ORDER BY 1,5,6,7;
CREATE VIEW _b AS SELECT dep,dv,own,li,g,m,sum(v) FILTER(s='Actual') a,sum(v) FILTER(s='Budget') b FROM _l GROUP BY ALL;
--? What was the total budget for the year?
SELECT sum(b) FROM _b
--? actual spend by department
SELECT sum(a) FROM _b GROUP BY dep
--? Marketing actuals in March
SELECT sum(a) FROM _b WHERE dep='Marketing' AND m=3
--? How much did we spend on contractors?
SELECT sum(a) FROM _b WHERE li='Contractors'
--? training budget by division
SELECT sum(b) FROM _b WHERE li='Training' GROUP BY dv
--? actual spend last month
SELECT sum(a) FROM _b WHERE m=12
--? Q3 budget for Engineering
SELECT sum(b) FROM _b WHERE dep='Engineering' AND m IN (7,8,9)
--? what did flying cost us?
SELECT sum(a) FROM _b WHERE li='Airfare'
--? Who overspent the most?
/*first*/ SELECT dep FROM _b GROUP BY 1 ORDER BY sum(a-b) DESC
/*first*/ SELECT own FROM _b GROUP BY 1 ORDER BY sum(a-b) DESC
--? how big is Ruth's pot for the year
SELECT sum(b) FROM _b WHERE own='Ruth Klein'
--? full year variance to plan
/*among*/ SELECT sum(a-b) FROM _b
/*among*/ SELECT sum(b-a) FROM _b
/*among*/ SELECT sum(a),sum(b) FROM _b
--? what did we burn in the first half
SELECT sum(a) FROM _b WHERE m<7
--? What percent of its budget did Legal use?
/*among*/ SELECT sum(a)/sum(b) FROM _b WHERE dep='Legal'
--? staff costs as a share of actual spend
/*among*/ SELECT sum(a) FILTER(g='Staff Costs')/sum(a) FROM _b
--? What share of the budget goes to Commercial?
/*among*/ SELECT sum(b) FILTER(dv='Commercial')/sum(b) FROM _b
--? overtime actuals month by month
SELECT sum(a) FROM _b WHERE li='Overtime' GROUP BY m
--? budget vs actual for consulting
/*among*/ SELECT sum(a),sum(b) FROM _b WHERE li='Consulting'
--? Did we spend more in November than October?
/*among*/ SELECT sum(a) FROM _b WHERE m IN (10,11) GROUP BY m
--? top 3 line items by actual spend
SELECT li,sum(a) FROM _b GROUP BY 1 ORDER BY 2 DESC LIMIT 3
--? Which department has the smallest budget?
/*first*/ SELECT dep FROM _b GROUP BY 1 ORDER BY sum(b)
--? Marketing actuals in March >> and April?
SELECT sum(a) FROM _b WHERE dep='Marketing' AND m=4
--? How much did we spend on contractors? >> what was the budget
SELECT sum(b) FROM _b WHERE li='Contractors'
--? actual spend by department >> hotels only
SELECT sum(a) FROM _b WHERE li='Hotels' GROUP BY dep
--? What's the 2025 budget for IT?
--? headcount by department

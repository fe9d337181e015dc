-- today: 2024-10-14
-- offers: false
CREATE TABLE _a AS SELECT m*100+c*10+a i, (DATE '2023-01-01'+INTERVAL (m) MONTH)::DATE p, c, a, round(num(c*10+a,'b',20,180)*CASE WHEN a=1 THEN 900 ELSE 100 END*(1+m//12*0.05)) b, round(b*(0.75+rnd(m*100+c*10+a,'x')*0.42+rnd(c,'y')*0.1),2) x FROM range(0,21) t(m), range(1,9) u(c), range(1,8) v(a);
CREATE TABLE bva_report AS SELECT p "Period", year(p) "FY", 'Q'||quarter(p) "Qtr", 'CC'||(100+c*10) "CC Code", ['Marketing','Field Sales','Warehouse','Customer Care','IT','Legal','HR','Facilities'][c] "Cost Centre", CASE WHEN c<3 THEN 'Commercial' WHEN c<5 THEN 'Operations' ELSE 'Corporate' END "Division", ['Maya Brandt','Owen Kelly','Luis Ortega','Nina Shah','Karl Weiss','Ruth Adler','Ivy Chen','Paul Novak'][c] "Budget Holder", ['Salaries','Travel','Contractors','Software Licences','Training','Utilities','Printing'][a] "GL Account", b "Budget (EUR)", round(b*(0.92+rnd(i,'f')*0.18)) "Forecast (EUR)", x "Actual (EUR)", round(x-b,2) "Variance (EUR)", round((x-b)/b*100,1) "Var %" FROM _a;
--? actuals ytd
SELECT sum("Actual (EUR)") FROM bva_report WHERE FY=2024
--? 2023 budget by division
SELECT sum("Budget (EUR)") FROM bva_report WHERE FY=2023 GROUP BY Division
--? who is the budget holder for Legal
SELECT DISTINCT "Budget Holder" FROM bva_report WHERE "Cost Centre"='Legal'
--? variance by cost centre for September 2024
SELECT sum("Variance (EUR)") FROM bva_report WHERE Period='2024-09-01' GROUP BY "Cost Centre"
--? what was the Q3 2024 forecast for contractors
SELECT sum("Forecast (EUR)") FROM bva_report WHERE FY=2024 AND Qtr='Q3' AND "GL Account"='Contractors'
--? marketing travel actuals last year
SELECT sum("Actual (EUR)") FROM bva_report WHERE FY=2023 AND "Cost Centre"='Marketing' AND "GL Account"='Travel'
--? CC130 actuals by account, last month
SELECT sum("Actual (EUR)") FROM bva_report WHERE "CC Code"='CC130' AND Period='2024-09-01' GROUP BY "GL Account"
--? how many cost centres are in Corporate
SELECT count(DISTINCT "Cost Centre") FROM bva_report WHERE Division='Corporate'
--? which departments have overspent this year
SELECT "Cost Centre" FROM bva_report WHERE FY=2024 GROUP BY 1 HAVING sum("Variance (EUR)")>0
--? what was the wage bill in 2023
SELECT sum("Actual (EUR)") FROM bva_report WHERE FY=2023 AND "GL Account"='Salaries'
--? how much did we plan to spend on training last year?
SELECT sum("Budget (EUR)") FROM bva_report WHERE FY=2023 AND "GL Account"='Training'
--? what's our average monthly burn in 2024
SELECT sum("Actual (EUR)")/count(DISTINCT Period) FROM bva_report WHERE FY=2024
--? how far off plan is Nina this year
/*among*/ SELECT sum("Variance (EUR)") FROM bva_report WHERE FY=2024 AND "Budget Holder"='Nina Shah'
/*among*/ SELECT sum("Actual (EUR)"), sum("Budget (EUR)") FROM bva_report WHERE FY=2024 AND "Budget Holder"='Nina Shah'
--? what did it cost to run the warehouse last quarter
SELECT sum("Actual (EUR)") FROM bva_report WHERE FY=2024 AND Qtr='Q3' AND "Cost Centre"='Warehouse'
--? % of budget used by division in 2024
SELECT sum("Actual (EUR)")/sum("Budget (EUR)") FROM bva_report WHERE FY=2024 GROUP BY Division
--? salaries as a share of total spend
/*among*/ SELECT sum("Actual (EUR)") FILTER ("GL Account"='Salaries')/sum("Actual (EUR)") FROM bva_report
--? overall variance % for 2023
/*among*/ SELECT sum("Variance (EUR)")/sum("Budget (EUR)") FROM bva_report WHERE FY=2023
--? what proportion of lines were more than 10% over budget last month
/*among*/ SELECT avg(("Var %">10)::INT) FROM bva_report WHERE Period='2024-09-01'
--? budget vs actual for IT this year
/*among*/ SELECT sum("Budget (EUR)"), sum("Actual (EUR)") FROM bva_report WHERE FY=2024 AND "Cost Centre"='IT'
--? did travel go up from Q2 to Q3 2024?
/*among*/ SELECT sum("Actual (EUR)") FROM bva_report WHERE FY=2024 AND Qtr IN ('Q2','Q3') AND "GL Account"='Travel' GROUP BY Qtr
--? does HR spend more on contractors than Legal
/*among*/ SELECT sum("Actual (EUR)") FROM bva_report WHERE "GL Account"='Contractors' AND "Cost Centre" IN ('HR','Legal') GROUP BY "Cost Centre"
--? top 3 accounts by spend, not counting salaries
SELECT "GL Account" FROM bva_report WHERE "GL Account"<>'Salaries' GROUP BY 1 ORDER BY sum("Actual (EUR)") DESC LIMIT 3
--? which cost centre was furthest under budget in 2023
/*first*/ SELECT "Cost Centre" FROM bva_report WHERE FY=2023 GROUP BY 1 ORDER BY sum("Variance (EUR)")
/*first*/ SELECT "Cost Centre" FROM bva_report WHERE FY=2023 GROUP BY 1 ORDER BY sum("Variance (EUR)")/sum("Budget (EUR)")
--? who controls the biggest budget
/*first*/ SELECT "Budget Holder" FROM bva_report GROUP BY 1 ORDER BY sum("Budget (EUR)") DESC
--? cumulative actuals month by month for 2024
SELECT sum(sum("Actual (EUR)")) OVER (ORDER BY Period) FROM bva_report WHERE FY=2024 GROUP BY Period
--? utilities actuals in 2023 >> and what was budgeted?
SELECT sum("Budget (EUR)") FROM bva_report WHERE FY=2023 AND "GL Account"='Utilities'
--? 2024 variance by division >> drill into Corporate by cost centre
SELECT sum("Variance (EUR)") FROM bva_report WHERE FY=2024 AND Division='Corporate' GROUP BY "Cost Centre"
--? software licence spend by quarter in 2024 >> just Facilities
SELECT sum("Actual (EUR)") FROM bva_report WHERE FY=2024 AND "GL Account"='Software Licences' AND "Cost Centre"='Facilities' GROUP BY Qtr
--? cost per FTE by division
--? are we hitting our revenue target

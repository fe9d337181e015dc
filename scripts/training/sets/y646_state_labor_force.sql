-- today: 2024-12-18
-- weight: 3
CREATE TABLE _b AS SELECT *,round(p*1000*1.006**(year(d)-2020+month(d)/12))::INT pop,round(pop*(.58+.09*rnd(s,'l')+.006*rnd(s||d,'l')))::INT lf,round(lf*(.025+.025*rnd(s,'u')+.005*rnd(s||d,'u')+if(d>='2020-04-01',.09*exp(-datediff('month',DATE '2020-04-01',d)/8),0)))::INT un FROM (VALUES ('California','West',31000),('Washington','West',6100),('Nevada','West',2450),('Colorado','West',4600),('Arizona','West',5700),('Texas','South',22000),('Florida','South',17600),('Georgia','South',8300),('Virginia','South',6700),('Alabama','South',3950),('New York','Northeast',15900),('Pennsylvania','Northeast',10400),('Massachusetts','Northeast',5700),('Maine','Northeast',1130),('Ohio','Midwest',9300),('Michigan','Midwest',8000),('Illinois','Midwest',10050),('Minnesota','Midwest',4450)) a(s,r,p),generate_series(DATE '2019-01-01',DATE '2024-11-01',INTERVAL 1 MONTH) t(d);
CREATE TABLE state_labor_force_sa AS SELECT s "State and area",r "Census region",year(d) "Year",month(d) "Month",pop "Civilian non-institutional population",lf "Civilian labor force",round(100*lf/pop,1) "Labor force participation rate",lf-un "Employment",round(100*(lf-un)/pop,1) "Employment-population ratio",un "Unemployment",round(100*un/lf,1) "Unemployment rate",round(un*(.1+.08*rnd(s||d,'c')))::INT "Initial UI claims",round(lf*(.035+.025*rnd(s||d,'o')),-3)::INT "Job openings",round(lf*(.017+.01*rnd(s||d,'q')),-3)::INT "Quits",round((25+9*rnd(s,'w'))*1.04**(year(d)-2019+month(d)/12),2) "Avg hourly earnings, private ($)",CASE WHEN d='2024-11-01' THEN '(P)' END "Footnote" FROM _b ORDER BY d,s;
--? What's the unemployment rate in Ohio?
SELECT "Unemployment rate" FROM state_labor_force_sa WHERE "State and area"='Ohio' AND Year=2024 AND Month=11
--? job openings by state last month
SELECT "Job openings" FROM state_labor_force_sa WHERE Year=2024 AND Month=11
--? How many people were employed in Texas in October?
SELECT Employment FROM state_labor_force_sa WHERE "State and area"='Texas' AND Year=2024 AND Month=10
--? Jobless claims in Michigan this year
SELECT sum("Initial UI claims") FROM state_labor_force_sa WHERE "State and area"='Michigan' AND Year=2024
--? average unemployment rate in Nevada in 2020
SELECT avg("Unemployment rate") FROM state_labor_force_sa WHERE "State and area"='Nevada' AND Year=2020
SELECT 100*sum(Unemployment)/sum("Civilian labor force") FROM state_labor_force_sa WHERE "State and area"='Nevada' AND Year=2020
--? Workforce size by region in November
SELECT sum("Civilian labor force") FROM state_labor_force_sa WHERE Year=2024 AND Month=11 GROUP BY "Census region"
--? hourly pay in Colorado June 2023
SELECT "Avg hourly earnings, private ($)" FROM state_labor_force_sa WHERE "State and area"='Colorado' AND Year=2023 AND Month=6
--? How many states had unemployment above 4% last month?
SELECT count(*) FROM state_labor_force_sa WHERE Year=2024 AND Month=11 AND "Unemployment rate">4
--? How many people are out of work in Florida?
SELECT Unemployment FROM state_labor_force_sa WHERE "State and area"='Florida' AND Year=2024 AND Month=11
--? how many workers resigned in Georgia last year
SELECT sum(Quits) FROM state_labor_force_sa WHERE "State and area"='Georgia' AND Year=2023
--? Where are wages best right now?
/*first*/ SELECT "State and area" FROM state_labor_force_sa WHERE Year=2024 AND Month=11 ORDER BY "Avg hourly earnings, private ($)" DESC
--? vacancies in Arizona in September
SELECT "Job openings" FROM state_labor_force_sa WHERE "State and area"='Arizona' AND Year=2024 AND Month=9
--? Maine's latest participation rate
SELECT "Labor force participation rate" FROM state_labor_force_sa WHERE "State and area"='Maine' AND Year=2024 AND Month=11
--? Openings per unemployed person in Virginia last month
/*among*/ SELECT "Job openings"/Unemployment FROM state_labor_force_sa WHERE "State and area"='Virginia' AND Year=2024 AND Month=11
--? What share of the unemployed were in California in November?
/*among*/ SELECT sum(Unemployment) FILTER("State and area"='California')/sum(Unemployment) FROM state_labor_force_sa WHERE Year=2024 AND Month=11
--? New York jobless rate by month this year
SELECT "Unemployment rate" FROM state_labor_force_sa WHERE "State and area"='New York' AND Year=2024
--? Is the unemployment rate higher in Illinois or Minnesota now?
/*among*/ SELECT "Unemployment rate" FROM state_labor_force_sa WHERE "State and area" IN ('Illinois','Minnesota') AND Year=2024 AND Month=11
--? Change in Texas employment from November 2023 to November 2024
/*among*/ SELECT Employment FROM state_labor_force_sa WHERE "State and area"='Texas' AND Year>=2023 AND Month=11
/*among*/ SELECT sum(Employment) FILTER(Year=2024)-sum(Employment) FILTER(Year=2023) FROM state_labor_force_sa WHERE "State and area"='Texas' AND Month=11
/*among*/ SELECT sum(Employment) FILTER(Year=2024)/sum(Employment) FILTER(Year=2023)-1 FROM state_labor_force_sa WHERE "State and area"='Texas' AND Month=11
--? Top 5 states for job openings in October
SELECT "State and area" FROM state_labor_force_sa WHERE Year=2024 AND Month=10 ORDER BY "Job openings" DESC LIMIT 5
--? Which state had the worst unemployment rate in April 2020?
/*first*/ SELECT "State and area" FROM state_labor_force_sa WHERE Year=2020 AND Month=4 ORDER BY "Unemployment rate" DESC
--? job openings by state last month >> total?
SELECT sum("Job openings") FROM state_labor_force_sa WHERE Year=2024 AND Month=11
--? Jobless claims in Michigan this year >> and in 2020
SELECT sum("Initial UI claims") FROM state_labor_force_sa WHERE "State and area"='Michigan' AND Year=2020
--? How many people were employed in Texas in October? >> what about Alabama?
SELECT Employment FROM state_labor_force_sa WHERE "State and area"='Alabama' AND Year=2024 AND Month=10
--? Youth unemployment in Pennsylvania
--? How many manufacturing jobs does Ohio have?

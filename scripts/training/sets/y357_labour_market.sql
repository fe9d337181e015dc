-- today: 2025-02-12
-- weight: 3
-- offers: false
CREATE TABLE regional_labour_market AS SELECT 2017+q//4 AS Year,'Q'||(q%4+1) AS Quarter,'R0'||g AS "Region code",['Northmark','Westvale','Eastfold','Capital','Southshore','Midlands','Highlands','Lakeland'][g] AS "Region name",round(num(g,'b',400,2400)*1000*(1+q*.001*(g%4+1)+rnd(q*9+g,'e')*.01))::INT AS "In employment (16+)",round("In employment (16+)"*(.03+rnd(g,'u')*.03+rnd(q*9+g,'u')*.01+if(q BETWEEN 13 AND 17,.02,0)))::INT AS "Unemployed (16+)","In employment (16+)"+"Unemployed (16+)" AS "Economically active",round("In employment (16+)"*(.3+rnd(q*9+g,'n')*.1))::INT AS "Economically inactive",round(100*"Unemployed (16+)"/"Economically active",2) AS "Unemployment rate (%)",round("In employment (16+)"*(.1+rnd(g,'s')*.07))::INT AS "Self-employed",round("In employment (16+)"*(.2+rnd(g,'t')*.1))::INT AS "Part-time workers",round("In employment (16+)"*(.02+rnd(q*9+g,'v')*.01))::INT AS "Vacancies",round("In employment (16+)"*(.002+rnd(q*9+g,'x')*.003))::INT AS "Redundancies in quarter",num(g,'p',470,650)+q*5+num(q*9+g,'p',0,9) AS "Median weekly pay (£)",if(q=31,'Provisional','Final') AS "Data status" FROM range(32) a(q),range(1,9) b(g);
--? How many people were unemployed in Q4 2024?
SELECT sum("Unemployed (16+)") FROM regional_labour_market WHERE Year=2024 AND Quarter='Q4'
--? Redundancies in 2024
SELECT sum("Redundancies in quarter") FROM regional_labour_market WHERE Year=2024
--? latest unemployment rate by region
SELECT "Unemployment rate (%)" FROM regional_labour_market WHERE Year=2024 AND Quarter='Q4'
--? Median pay in Westvale in Q2 2024
SELECT "Median weekly pay (£)" FROM regional_labour_market WHERE "Region name"='Westvale' AND Year=2024 AND Quarter='Q2'
--? How many vacancies were there last quarter?
SELECT sum("Vacancies") FROM regional_labour_market WHERE Year=2024 AND Quarter='Q4'
--? redundancies by region in 2020
SELECT sum("Redundancies in quarter") FROM regional_labour_market WHERE Year=2020 GROUP BY "Region name"
--? Average unemployment rate in Northmark in 2023
SELECT avg("Unemployment rate (%)") FROM regional_labour_market WHERE "Region name"='Northmark' AND Year=2023
SELECT 100*sum("Unemployed (16+)")/sum("Economically active") FROM regional_labour_market WHERE "Region name"='Northmark' AND Year=2023
--? How many regions are covered?
SELECT count(DISTINCT "Region name") FROM regional_labour_market
--? self-employed in the Highlands, latest quarter
SELECT "Self-employed" FROM regional_labour_market WHERE "Region name"='Highlands' AND Year=2024 AND Quarter='Q4'
--? Which regions had unemployment above 5% in Q4 2024?
SELECT "Region name" FROM regional_labour_market WHERE Year=2024 AND Quarter='Q4' AND "Unemployment rate (%)">5
--? How many people are in employment now?
SELECT sum("In employment (16+)") FROM regional_labour_market WHERE Year=2024 AND Quarter='Q4'
--? How many people were laid off in 2022?
SELECT sum("Redundancies in quarter") FROM regional_labour_market WHERE Year=2022
--? Where do people earn the most?
/*first*/ SELECT "Region name" FROM regional_labour_market WHERE Year=2024 AND Quarter='Q4' ORDER BY "Median weekly pay (£)" DESC
/*first*/ SELECT "Region name" FROM regional_labour_market GROUP BY "Region name" ORDER BY avg("Median weekly pay (£)") DESC
--? What share of workers were part-time in Q4 2024?
/*among*/ SELECT sum("Part-time workers")/sum("In employment (16+)") FROM regional_labour_market WHERE Year=2024 AND Quarter='Q4'
--? unemployed per vacancy last quarter
SELECT sum("Unemployed (16+)")/sum("Vacancies") FROM regional_labour_market WHERE Year=2024 AND Quarter='Q4'
--? Midlands share of redundancies in 2024
/*among*/ SELECT sum("Redundancies in quarter") FILTER("Region name"='Midlands')/sum("Redundancies in quarter") FROM regional_labour_market WHERE Year=2024
--? Self-employed as a share of employment by region, Q4 2024
SELECT "Self-employed"/"In employment (16+)" FROM regional_labour_market WHERE Year=2024 AND Quarter='Q4'
--? Redundancies by year
SELECT sum("Redundancies in quarter") FROM regional_labour_market GROUP BY Year
--? Lakeland unemployment rate each quarter of 2024
SELECT "Unemployment rate (%)" FROM regional_labour_market WHERE "Region name"='Lakeland' AND Year=2024
--? Were redundancies higher in 2024 than 2023?
/*among*/ SELECT sum("Redundancies in quarter") FROM regional_labour_market WHERE Year>=2023 GROUP BY Year
/*among*/ SELECT sum(if(Year=2024,"Redundancies in quarter",-"Redundancies in quarter")) FROM regional_labour_market WHERE Year>=2023
--? Eastfold vs Southshore vacancies in Q4 2024
/*among*/ SELECT "Vacancies" FROM regional_labour_market WHERE Year=2024 AND Quarter='Q4' AND "Region name" IN('Eastfold','Southshore')
--? Which region has the highest unemployment rate now?
/*first*/ SELECT "Region name" FROM regional_labour_market WHERE Year=2024 AND Quarter='Q4' ORDER BY "Unemployment rate (%)" DESC
--? top 3 regions for redundancies in 2023
SELECT "Region name" FROM regional_labour_market WHERE Year=2023 GROUP BY "Region name" ORDER BY sum("Redundancies in quarter") DESC LIMIT 3
--? Worst year for redundancies
/*first*/ SELECT Year FROM regional_labour_market GROUP BY Year ORDER BY sum("Redundancies in quarter") DESC
--? Which region had the fewest vacancies last quarter?
/*first*/ SELECT "Region name" FROM regional_labour_market WHERE Year=2024 AND Quarter='Q4' ORDER BY "Vacancies"
--? How many people were unemployed in Q4 2024? >> by region
SELECT "Unemployed (16+)" FROM regional_labour_market WHERE Year=2024 AND Quarter='Q4'
--? Redundancies in 2024 >> and 2021?
SELECT sum("Redundancies in quarter") FROM regional_labour_market WHERE Year=2021
--? Which region has the highest unemployment rate now? >> and the lowest?
/*first*/ SELECT "Region name" FROM regional_labour_market WHERE Year=2024 AND Quarter='Q4' ORDER BY "Unemployment rate (%)"
--? What is the youth unemployment rate?
--? Vacancies by industry

-- today: 2024-04-22
-- weight: 3
CREATE TABLE _a AS SELECT *,y*10000+c*100+a*10+s AS j,floor(b*if(c IN (5,6,7),[0.08,1.0,0.9,0.5,0.3][a],if(c=4,[0,0,0.02,0.5,1.6][a],[0.004,0.05,0.35,1.1,1.0][a]))*if(s=1,mw,2-mw)*(0.9+0.2*rnd(j,'n'))*(1+(y-2014)*g))::INT AS n FROM range(2014,2024) r(y),(VALUES (1,'Cancer','C00-C97',2900,1.08,0.004),(2,'Heart disease','I20-I51',2700,1.15,-0.012),(3,'Stroke','I60-I69',950,0.9,-0.01),(4,'Dementia','F01-F03',1000,0.68,0.05),(5,'Transport accidents','V01-V99',130,1.45,-0.025),(6,'Intentional self-harm','X60-X84',210,1.5,0.008),(7,'Accidental drug poisoning','X40-X44',150,1.35,0.09),(8,'Influenza and pneumonia','J09-J18',560,0.96,0)) t(c,cause,icd,b,mw,g),(VALUES (1,'0-14'),(2,'15-44'),(3,'45-64'),(4,'65-84'),(5,'85+')) u(a,ag),(VALUES (1,'Male'),(2,'Female')) v(s,sx);
CREATE TABLE mortality AS SELECT y AS "Year",coalesce(cause,'All causes') AS "Cause of death",icd AS "ICD-10",coalesce(sx,'Both sexes') AS "Sex",coalesce(ag,'All ages') AS "Age group",sum(n)::INT AS "Deaths",sum(floor(n*[68,44,20,3,0][a]))::INT AS "Years of life lost",if(y=2023,1,0) AS "Provisional" FROM _a GROUP BY y,ROLLUP((cause,icd)),ROLLUP(sx),ROLLUP(ag) ORDER BY 1,2,4,5;
--? How many deaths were there in 2023?
SELECT Deaths FROM mortality WHERE Year=2023 AND "Cause of death"='All causes' AND Sex='Both sexes' AND "Age group"='All ages'
--? deaths by cause in 2022
SELECT Deaths FROM mortality WHERE Year=2022 AND "Cause of death"<>'All causes' AND Sex='Both sexes' AND "Age group"='All ages'
--? Cancer deaths last year
SELECT Deaths FROM mortality WHERE Year=2023 AND "Cause of death"='Cancer' AND Sex='Both sexes' AND "Age group"='All ages'
--? How many women died of stroke in 2020?
SELECT Deaths FROM mortality WHERE Year=2020 AND "Cause of death"='Stroke' AND Sex='Female' AND "Age group"='All ages'
--? 2023 deaths by age group
SELECT Deaths FROM mortality WHERE Year=2023 AND "Cause of death"='All causes' AND Sex='Both sexes' AND "Age group"<>'All ages'
--? Average heart disease deaths per year
SELECT avg(Deaths) FROM mortality WHERE "Cause of death"='Heart disease' AND Sex='Both sexes' AND "Age group"='All ages'
--? years of life lost to cancer in 2021
SELECT "Years of life lost" FROM mortality WHERE Year=2021 AND "Cause of death"='Cancer' AND Sex='Both sexes' AND "Age group"='All ages'
--? What's the biggest killer?
/*first*/ SELECT "Cause of death" FROM mortality WHERE "Cause of death"<>'All causes' AND Sex='Both sexes' AND "Age group"='All ages' GROUP BY 1 ORDER BY sum(Deaths) DESC
--? How many suicides in 2022?
SELECT Deaths FROM mortality WHERE Year=2022 AND "Cause of death"='Intentional self-harm' AND Sex='Both sexes' AND "Age group"='All ages'
--? fatal overdoses since 2020
SELECT sum(Deaths) FROM mortality WHERE Year>=2020 AND "Cause of death"='Accidental drug poisoning' AND Sex='Both sexes' AND "Age group"='All ages'
--? How many children did we lose last year?
SELECT Deaths FROM mortality WHERE Year=2023 AND "Cause of death"='All causes' AND Sex='Both sexes' AND "Age group"='0-14'
--? what was the road toll in 2019
SELECT Deaths FROM mortality WHERE Year=2019 AND "Cause of death"='Transport accidents' AND Sex='Both sexes' AND "Age group"='All ages'
--? What share of 2023 deaths were from dementia?
/*among*/ SELECT sum(Deaths) FILTER ("Cause of death"='Dementia')/sum(Deaths) FILTER ("Cause of death"='All causes') FROM mortality WHERE Year=2023 AND Sex='Both sexes' AND "Age group"='All ages'
--? What percent of heart disease deaths are men?
/*among*/ SELECT sum(Deaths) FILTER (Sex='Male')/sum(Deaths) FILTER (Sex='Both sexes') FROM mortality WHERE "Cause of death"='Heart disease' AND "Age group"='All ages'
/*among*/ SELECT sum(Deaths) FILTER (Sex='Male')/sum(Deaths) FILTER (Sex='Both sexes') FROM mortality WHERE "Cause of death"='Heart disease' AND "Age group"='All ages' AND Year=2023
--? proportion of deaths aged 85+ in 2022
/*among*/ SELECT sum(Deaths) FILTER ("Age group"='85+')/sum(Deaths) FILTER ("Age group"='All ages') FROM mortality WHERE Year=2022 AND Sex='Both sexes' AND "Cause of death"='All causes'
--? Dementia deaths over time
SELECT Deaths FROM mortality WHERE "Cause of death"='Dementia' AND Sex='Both sexes' AND "Age group"='All ages'
--? Did stroke deaths fall between 2014 and 2023?
/*among*/ SELECT Deaths FROM mortality WHERE Year IN (2014,2023) AND "Cause of death"='Stroke' AND Sex='Both sexes' AND "Age group"='All ages'
/*among*/ SELECT sum(Deaths*if(Year=2023,1,-1)) FROM mortality WHERE Year IN (2014,2023) AND "Cause of death"='Stroke' AND Sex='Both sexes' AND "Age group"='All ages'
--? male vs female deaths in 2023
/*among*/ SELECT Deaths FROM mortality WHERE Year=2023 AND "Cause of death"='All causes' AND Sex<>'Both sexes' AND "Age group"='All ages'
--? Top 3 causes of death in 2023
SELECT "Cause of death" FROM mortality WHERE Year=2023 AND "Cause of death"<>'All causes' AND Sex='Both sexes' AND "Age group"='All ages' ORDER BY Deaths DESC LIMIT 3
--? Which year had the most flu and pneumonia deaths?
/*first*/ SELECT Year FROM mortality WHERE "Cause of death"='Influenza and pneumonia' AND Sex='Both sexes' AND "Age group"='All ages' ORDER BY Deaths DESC
--? Top 3 causes of death in 2023 >> for ages 15-44
SELECT "Cause of death" FROM mortality WHERE Year=2023 AND "Cause of death"<>'All causes' AND Sex='Both sexes' AND "Age group"='15-44' ORDER BY Deaths DESC LIMIT 3
--? Cancer deaths last year >> split by sex
SELECT Deaths FROM mortality WHERE Year=2023 AND "Cause of death"='Cancer' AND Sex<>'Both sexes' AND "Age group"='All ages'
--? How many women died of stroke in 2020? >> and men?
SELECT Deaths FROM mortality WHERE Year=2020 AND "Cause of death"='Stroke' AND Sex='Male' AND "Age group"='All ages'
--? How many died of lung cancer in 2022?
--? deaths by county

-- today: 2024-04-22
-- weight: 3
-- offers: false
CREATE TABLE immunisation_coverage AS SELECT y AS Report_Year,'H'||(10+g) AS Area_Code,['Arden','Blythe','Calder','Derwent','Eden','Frome','Goyt','Humber','Isis','Kennet','Lune','Medway','Nene','Orwell'][g] AS Area_Name,['Northern','Eastern','Western'][g%3+1] AS Health_Board,g%5+1 AS Deprivation_Quintile,['MMR','Polio','Rotavirus','MenB','HPV'][k] AS Vaccine,['24 months','12 months','12 months','12 months','13 years'][k] AS Age_Assessed,num(g,'e',1200,7000)+num(concat(y,g,k),'e',0,200) AS No_Eligible,round(No_Eligible*([.965,.985,.94,.96,.88][k]-rnd(g,'c')*.06-(y-2016)*.003-rnd(concat(y,g,k),'c')*.02+.015))::INT AS No_Vaccinated,round((No_Eligible-No_Vaccinated)*(.15+rnd(concat(y,g,k),'r')*.25))::INT AS No_Refused,round(100*No_Vaccinated/No_Eligible,2) AS Coverage_Pct,if(Coverage_Pct>=95,'Met','Not met') AS Target_95_Status FROM range(2016,2024) a(y),range(1,15) b(g),range(1,6) c(k);
--? How many children got the MMR in 2023?
SELECT sum(No_Vaccinated) FROM immunisation_coverage WHERE Report_Year=2023 AND Vaccine='MMR'
--? MMR coverage in Calder in 2023
SELECT Coverage_Pct FROM immunisation_coverage WHERE Report_Year=2023 AND Vaccine='MMR' AND Area_Name='Calder'
--? refusals by vaccine last year
SELECT sum(No_Refused) FROM immunisation_coverage WHERE Report_Year=2023 GROUP BY Vaccine
--? How many were eligible for HPV in 2022?
SELECT sum(No_Eligible) FROM immunisation_coverage WHERE Report_Year=2022 AND Vaccine='HPV'
--? Which areas met the polio target in 2023?
SELECT Area_Name FROM immunisation_coverage WHERE Report_Year=2023 AND Vaccine='Polio' AND Target_95_Status='Met'
--? vaccinations by health board in 2023
SELECT sum(No_Vaccinated) FROM immunisation_coverage WHERE Report_Year=2023 GROUP BY Health_Board
--? Total refusals in 2021
SELECT sum(No_Refused) FROM immunisation_coverage WHERE Report_Year=2021
--? How many areas are in the Northern board?
SELECT count(DISTINCT Area_Name) FROM immunisation_coverage WHERE Health_Board='Northern'
--? rotavirus coverage by area 2023
SELECT Coverage_Pct FROM immunisation_coverage WHERE Report_Year=2023 AND Vaccine='Rotavirus'
--? How many areas had MMR coverage below 90% in 2023?
SELECT count(*) FROM immunisation_coverage WHERE Report_Year=2023 AND Vaccine='MMR' AND Coverage_Pct<90
--? MenB vaccinations in Eden since 2020
SELECT sum(No_Vaccinated) FROM immunisation_coverage WHERE Vaccine='MenB' AND Area_Name='Eden' AND Report_Year>=2020
--? How many kids missed their MMR jab in 2023?
SELECT sum(No_Eligible-No_Vaccinated) FROM immunisation_coverage WHERE Report_Year=2023 AND Vaccine='MMR'
--? Where did most parents say no last year?
/*first*/ SELECT Area_Name FROM immunisation_coverage WHERE Report_Year=2023 GROUP BY 1 ORDER BY sum(No_Refused) DESC
/*first*/ SELECT Area_Name FROM immunisation_coverage WHERE Report_Year=2023 GROUP BY 1 ORDER BY sum(No_Refused)/sum(No_Eligible) DESC
--? Overall MMR coverage in 2023
/*among*/ SELECT sum(No_Vaccinated)/sum(No_Eligible) FROM immunisation_coverage WHERE Report_Year=2023 AND Vaccine='MMR'
SELECT avg(Coverage_Pct) FROM immunisation_coverage WHERE Report_Year=2023 AND Vaccine='MMR'
--? Refusal rate by vaccine
SELECT sum(No_Refused)/sum(No_Eligible) FROM immunisation_coverage GROUP BY Vaccine
--? What share of areas met the polio target in 2020?
/*among*/ SELECT avg((Target_95_Status='Met')::INT) FROM immunisation_coverage WHERE Report_Year=2020 AND Vaccine='Polio'
--? uptake by deprivation quintile in 2023
SELECT sum(No_Vaccinated)/sum(No_Eligible) FROM immunisation_coverage WHERE Report_Year=2023 GROUP BY Deprivation_Quintile
SELECT avg(Coverage_Pct) FROM immunisation_coverage WHERE Report_Year=2023 GROUP BY Deprivation_Quintile
--? MMR coverage over time
SELECT sum(No_Vaccinated)/sum(No_Eligible) FROM immunisation_coverage WHERE Vaccine='MMR' GROUP BY Report_Year
SELECT avg(Coverage_Pct) FROM immunisation_coverage WHERE Vaccine='MMR' GROUP BY Report_Year
--? Were there more refusals in 2023 than 2019?
/*among*/ SELECT sum(No_Refused) FROM immunisation_coverage WHERE Report_Year IN(2019,2023) GROUP BY Report_Year
--? Humber vs Medway HPV coverage in 2023
/*among*/ SELECT Coverage_Pct FROM immunisation_coverage WHERE Report_Year=2023 AND Vaccine='HPV' AND Area_Name IN('Humber','Medway')
--? polio vaccinations per year
SELECT sum(No_Vaccinated) FROM immunisation_coverage WHERE Vaccine='Polio' GROUP BY Report_Year
--? Which area had the lowest MMR coverage in 2023?
/*first*/ SELECT Area_Name FROM immunisation_coverage WHERE Report_Year=2023 AND Vaccine='MMR' ORDER BY Coverage_Pct
--? Top 3 areas for HPV coverage last year
SELECT Area_Name FROM immunisation_coverage WHERE Report_Year=2023 AND Vaccine='HPV' ORDER BY Coverage_Pct DESC LIMIT 3
--? Which vaccine is refused most?
/*first*/ SELECT Vaccine FROM immunisation_coverage GROUP BY 1 ORDER BY sum(No_Refused) DESC
--? best year for rotavirus coverage
/*first*/ SELECT Report_Year FROM immunisation_coverage WHERE Vaccine='Rotavirus' GROUP BY 1 ORDER BY sum(No_Vaccinated)/sum(No_Eligible) DESC
--? How many children got the MMR in 2023? >> and polio?
SELECT sum(No_Vaccinated) FROM immunisation_coverage WHERE Report_Year=2023 AND Vaccine='Polio'
--? Total refusals in 2021 >> by health board
SELECT sum(No_Refused) FROM immunisation_coverage WHERE Report_Year=2021 GROUP BY Health_Board
--? Which area had the lowest MMR coverage in 2023? >> and the highest?
/*first*/ SELECT Area_Name FROM immunisation_coverage WHERE Report_Year=2023 AND Vaccine='MMR' ORDER BY Coverage_Pct DESC
--? How many measles cases were there in 2023?
--? Coverage for boys vs girls

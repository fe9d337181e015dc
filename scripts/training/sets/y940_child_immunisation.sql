-- today: 2024-04-15
-- weight: 3
-- offers: false
CREATE TABLE areas AS SELECT 'HA'||(10+i) AS AreaCode, ['Ardmore','Bellwood','Corran','Drumlin','Eskdale','Forth','Glenroy','Hartley','Inverly','Jura'][i+1] AS AreaName, ['Northern','Southern','Western'][1+i%3] AS HealthBoard, ['Urban','Rural'][1+i%2] AS UrbanRural FROM range(10) t(i);
CREATE TABLE uptake AS SELECT 2016+i//50 AS CalendarYear, 'HA'||(10+i%10) AS AreaCode, ['MMR','Polio','Rotavirus','MenB','Flu'][1+i//10%5] AS Antigen, num(i%10,'e',900,5000)+num(i//50,'e',0,200) AS NumberEligible, (NumberEligible*(.83+rnd(i,'v')*.13))::INT AS NumberVaccinated, NumberEligible-NumberVaccinated AS NumberUnvaccinated, round(100*NumberVaccinated/NumberEligible,1) AS UptakePercent, round(UptakePercent-1.1,1) AS LowerCI95, round(UptakePercent+1.1,1) AS UpperCI95, (NumberUnvaccinated*rnd(i,'r')*.5)::INT AS ConsentWithheld, num(i,'w',5,160) AS DosesDiscarded, num(i,'a',0,9) AS AEFIReports, NumberVaccinated*num(i,'c',18,40) AS ProgrammeCost FROM range(400) t(i);
--? How many got MMR last year?
SELECT sum(NumberVaccinated) FROM uptake WHERE CalendarYear=2023 AND Antigen='MMR'
--? programme cost by vaccine
SELECT sum(ProgrammeCost) FROM uptake GROUP BY Antigen
--? Polio uptake in Corran 2022
SELECT UptakePercent FROM uptake WHERE CalendarYear=2022 AND Antigen='Polio' AND AreaCode='HA12'
SELECT NumberVaccinated/NumberEligible FROM uptake WHERE CalendarYear=2022 AND Antigen='Polio' AND AreaCode='HA12'
--? children eligible for MenB in 2023
SELECT sum(NumberEligible) FROM uptake WHERE CalendarYear=2023 AND Antigen='MenB'
--? vaccinations by health board 2023
SELECT sum(NumberVaccinated) FROM uptake JOIN areas USING(AreaCode) WHERE CalendarYear=2023 GROUP BY HealthBoard
--? How many rural areas do we cover?
SELECT count(*) FROM areas WHERE UrbanRural='Rural'
--? Doses discarded in 2021
SELECT sum(DosesDiscarded) FROM uptake WHERE CalendarYear=2021
--? unvaccinated for flu by area in 2023
SELECT NumberUnvaccinated FROM uptake WHERE CalendarYear=2023 AND Antigen='Flu'
--? How many refusals did we get last year?
SELECT sum(ConsentWithheld) FROM uptake WHERE CalendarYear=2023
--? Which jab gets wasted most?
/*first*/ SELECT Antigen FROM uptake GROUP BY 1 ORDER BY sum(DosesDiscarded) DESC
--? side effects reported in 2022
SELECT sum(AEFIReports) FROM uptake WHERE CalendarYear=2022
--? What did we spend in Jura last year?
SELECT sum(ProgrammeCost) FROM uptake WHERE CalendarYear=2023 AND AreaCode='HA19'
--? MMR coverage rate in 2023
/*among*/ SELECT sum(NumberVaccinated)/sum(NumberEligible) FROM uptake WHERE CalendarYear=2023 AND Antigen='MMR'
/*among*/ SELECT avg(UptakePercent) FROM uptake WHERE CalendarYear=2023 AND Antigen='MMR'
--? cost per vaccination
/*among*/ SELECT sum(ProgrammeCost)/sum(NumberVaccinated) FROM uptake
--? What share of the cost is flu?
/*among*/ SELECT sum(ProgrammeCost) FILTER(Antigen='Flu')/sum(ProgrammeCost) FROM uptake
--? MMR uptake in Forth over the years
SELECT UptakePercent FROM uptake WHERE Antigen='MMR' AND AreaCode='HA15'
--? urban vs rural programme cost in 2023
/*among*/ SELECT sum(ProgrammeCost) FROM uptake JOIN areas USING(AreaCode) WHERE CalendarYear=2023 GROUP BY UrbanRural
--? discarded doses by year
SELECT sum(DosesDiscarded) FROM uptake GROUP BY CalendarYear
--? Which area had the lowest polio uptake in 2023?
/*first*/ SELECT AreaName FROM uptake JOIN areas USING(AreaCode) WHERE CalendarYear=2023 AND Antigen='Polio' ORDER BY UptakePercent
--? top 3 areas by cost
SELECT AreaName FROM uptake JOIN areas USING(AreaCode) GROUP BY 1 ORDER BY sum(ProgrammeCost) DESC LIMIT 3
--? How many got MMR last year? >> and rotavirus?
SELECT sum(NumberVaccinated) FROM uptake WHERE CalendarYear=2023 AND Antigen='Rotavirus'
--? programme cost by vaccine >> 2023 only
SELECT sum(ProgrammeCost) FROM uptake WHERE CalendarYear=2023 GROUP BY Antigen
--? Doses discarded in 2021 >> by board
SELECT sum(DosesDiscarded) FROM uptake JOIN areas USING(AreaCode) WHERE CalendarYear=2021 GROUP BY HealthBoard
--? How many measles cases were there?
--? HPV uptake in 2023

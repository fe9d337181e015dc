-- today: 2024-12-09
-- weight: 3
-- offers: false
CREATE TABLE prisons AS SELECT 'P'||(10+i) AS "Estab Code", ['Ashgrove','Blackmoor','Coldharbour','Denby','Eastwick','Foxhill','Greystone','Highfield','Kirkwell','Longmarsh'][i+1] AS Establishment, ['Local','Training','High Security','Open'][1+i%4] AS "Predominant Function", if(i%3=0,'Private','Public') AS Management FROM range(10) t(i);
CREATE TABLE monthly AS SELECT last_day(DATE '2022-01-01'+to_months((i//10)::INT)) AS "Month End", 'P'||(10+i%10) AS "Estab Code", num(i%10,'c',400,1400) AS "Operational Capacity", ("Operational Capacity"*(.85+rnd(i,'p')*.17))::INT AS Population, (Population*(.05+rnd(i,'r')*.2))::INT AS "of which Remand", Population-"of which Remand" AS "of which Sentenced", round(100*Population/"Operational Capacity",1) AS "% of Capacity", num(i,'a',30,160) AS "First Receptions", num(i,'l',30,160) AS Releases, num(i,'b',3,35) AS "Prisoner-on-Prisoner Assaults", num(i,'s',0,14) AS "Assaults on Staff", num(i,'h',5,70) AS "Self-Harm Incidents", num(i,'t',30,80) AS "MDT Tests", ("MDT Tests"*rnd(i,'x')*.3)::INT AS "MDT Positives", "Operational Capacity"//4+num(i,'o',0,20) AS "Officers in Post (FTE)", Population*num(i,'e',3200,4500) AS "Direct Resource Expenditure" FROM range(350) t(i);
--? What's the current prison population?
SELECT sum(Population) FROM monthly WHERE "Month End"='2024-11-30'
--? releases this year
SELECT sum(Releases) FROM monthly WHERE year("Month End")=2024
--? self harm by prison in 2023
SELECT sum("Self-Harm Incidents") FROM monthly WHERE year("Month End")=2023 GROUP BY "Estab Code"
--? Staff assaults at Denby this year
SELECT sum("Assaults on Staff") FROM monthly WHERE year("Month End")=2024 AND "Estab Code"='P13'
--? How many private prisons?
SELECT count(*) FROM prisons WHERE Management='Private'
--? remand prisoners last month
SELECT sum("of which Remand") FROM monthly WHERE "Month End"='2024-11-30'
--? average population at Foxhill in 2023
SELECT avg(Population) FROM monthly WHERE year("Month End")=2023 AND "Estab Code"='P15'
--? receptions in October 2024
SELECT sum("First Receptions") FROM monthly WHERE "Month End"='2024-10-31'
--? Which jail was most crowded last month?
/*first*/ SELECT Establishment FROM monthly JOIN prisons USING("Estab Code") WHERE "Month End"='2024-11-30' ORDER BY "% of Capacity" DESC
--? How many guards do we have now?
SELECT sum("Officers in Post (FTE)") FROM monthly WHERE "Month End"='2024-11-30'
--? What did Ashgrove cost to run last year?
SELECT sum("Direct Resource Expenditure") FROM monthly WHERE year("Month End")=2023 AND "Estab Code"='P10'
--? failed drug tests this year
SELECT sum("MDT Positives") FROM monthly WHERE year("Month End")=2024
--? What share of drug tests are positive?
/*among*/ SELECT sum("MDT Positives")/sum("MDT Tests") FROM monthly
--? prisoners per officer last month
/*among*/ SELECT sum(Population)/sum("Officers in Post (FTE)") FROM monthly WHERE "Month End"='2024-11-30'
--? Percent of spending that goes to private prisons
/*among*/ SELECT sum("Direct Resource Expenditure") FILTER(Management='Private')/sum("Direct Resource Expenditure") FROM monthly JOIN prisons USING("Estab Code")
--? population by month this year
SELECT sum(Population) FROM monthly WHERE year("Month End")=2024 GROUP BY "Month End"
--? self harm 2022 vs 2023
/*among*/ SELECT sum("Self-Harm Incidents") FROM monthly WHERE year("Month End")<2024 GROUP BY year("Month End")
--? public vs private assaults on staff
/*among*/ SELECT sum("Assaults on Staff") FROM monthly JOIN prisons USING("Estab Code") GROUP BY Management
--? Top 3 prisons by expenditure this year
SELECT Establishment FROM monthly JOIN prisons USING("Estab Code") WHERE year("Month End")=2024 GROUP BY 1 ORDER BY sum("Direct Resource Expenditure") DESC LIMIT 3
--? Which prison has the least self harm?
/*first*/ SELECT Establishment FROM monthly JOIN prisons USING("Estab Code") GROUP BY 1 ORDER BY sum("Self-Harm Incidents")
--? releases this year >> from open prisons
SELECT sum(Releases) FROM monthly JOIN prisons USING("Estab Code") WHERE year("Month End")=2024 AND "Predominant Function"='Open'
--? remand prisoners last month >> and sentenced?
SELECT sum("of which Sentenced") FROM monthly WHERE "Month End"='2024-11-30'
--? What's the current prison population? >> by prison
SELECT Population FROM monthly WHERE "Month End"='2024-11-30'
--? How many escapes this year?
--? reoffending rate by prison

-- today: 2025-01-20
-- weight: 3
CREATE TABLE prison_stats AS SELECT y "Reporting year", ['Ashgrove','Blackmoor','Coldharbour','Denby','Eastwood','Fernhill','Greystone','Highfield','Kingsmead','Longmarsh','Moorgate','Northcote'][p+1] Establishment, ['North','Midlands','South'][1+p%3] Region, if(p%4=0,'Private','Public') Management, if(p%5=0,'High','Medium') "Security level", ['Population','Capacity','Assaults','Self-harm incidents','Staff','Releases'][k] Measure, if(k IN (1,2,5),'At 31 December','Year total') Basis, round(num(p,'b',400,1400)*if(k=2,1,[1.05,1,.25,.4,.35,.7][k]*(.85+rnd(y*999+p*9+k,'v')*.25)*1.01**(y-2015)))::INT "Value" FROM range(2015,2025) t(y), range(12) u(p), range(1,7) v(k);
--? Prison population in 2024
SELECT sum(Value) FROM prison_stats WHERE Measure='Population' AND "Reporting year"=2024
--? assaults at Denby last year
SELECT Value FROM prison_stats WHERE Measure='Assaults' AND "Reporting year"=2024 AND Establishment='Denby'
--? Staff by region in 2023
SELECT sum(Value) FROM prison_stats WHERE Measure='Staff' AND "Reporting year"=2023 GROUP BY Region
--? How many private prisons are there?
SELECT count(DISTINCT Establishment) FROM prison_stats WHERE Management='Private'
--? total self-harm incidents 2022
SELECT sum(Value) FROM prison_stats WHERE Measure='Self-harm incidents' AND "Reporting year"=2022
--? What is Greystone's capacity?
SELECT Value FROM prison_stats WHERE Measure='Capacity' AND "Reporting year"=2024 AND Establishment='Greystone'
--? releases since 2020
SELECT sum(Value) FROM prison_stats WHERE Measure='Releases' AND "Reporting year">=2020
--? Average yearly assaults at Fernhill
SELECT avg(Value) FROM prison_stats WHERE Measure='Assaults' AND Establishment='Fernhill'
--? high security population in 2021
SELECT sum(Value) FROM prison_stats WHERE Measure='Population' AND "Reporting year"=2021 AND "Security level"='High'
--? 2024 releases by prison
SELECT Value FROM prison_stats WHERE Measure='Releases' AND "Reporting year"=2024
--? Assaults in the Midlands in 2019
SELECT sum(Value) FROM prison_stats WHERE Measure='Assaults' AND "Reporting year"=2019 AND Region='Midlands'
--? how many people are behind bars now?
SELECT sum(Value) FROM prison_stats WHERE Measure='Population' AND "Reporting year"=2024
--? How many did we let out last year?
SELECT sum(Value) FROM prison_stats WHERE Measure='Releases' AND "Reporting year"=2024
--? Population as a percent of capacity in 2024
/*among*/ SELECT sum(Value) FILTER(Measure='Population')/sum(Value) FILTER(Measure='Capacity') FROM prison_stats WHERE "Reporting year"=2024
--? prisoners per staff member in 2023
SELECT sum(Value) FILTER(Measure='Population')/sum(Value) FILTER(Measure='Staff') FROM prison_stats WHERE "Reporting year"=2023
--? What share of 2024 assaults were in private prisons?
/*among*/ SELECT sum(Value) FILTER(Management='Private')/sum(Value) FROM prison_stats WHERE Measure='Assaults' AND "Reporting year"=2024
--? the South's share of staff in 2022
/*among*/ SELECT sum(Value) FILTER(Region='South')/sum(Value) FROM prison_stats WHERE Measure='Staff' AND "Reporting year"=2022
--? assaults over time
SELECT sum(Value) FROM prison_stats WHERE Measure='Assaults' GROUP BY "Reporting year"
--? Percent change in population from 2015 to 2024
/*among*/ SELECT sum(Value) FILTER("Reporting year"=2024)/sum(Value) FILTER("Reporting year"=2015)-1 FROM prison_stats WHERE Measure='Population'
--? Did self-harm go up from 2023 to 2024?
/*among*/ SELECT sum(Value) FROM prison_stats WHERE Measure='Self-harm incidents' AND "Reporting year">=2023 GROUP BY "Reporting year"
--? Ashgrove vs Blackmoor staff in 2024
/*among*/ SELECT Value FROM prison_stats WHERE Measure='Staff' AND "Reporting year"=2024 AND Establishment IN ('Ashgrove','Blackmoor')
--? Which prison had the most assaults in 2024?
/*first*/ SELECT Establishment FROM prison_stats WHERE Measure='Assaults' AND "Reporting year"=2024 ORDER BY Value DESC
--? top 3 prisons by population last year
SELECT Establishment FROM prison_stats WHERE Measure='Population' AND "Reporting year"=2024 ORDER BY Value DESC LIMIT 3
--? worst year for self-harm
/*first*/ SELECT "Reporting year" FROM prison_stats WHERE Measure='Self-harm incidents' GROUP BY 1 ORDER BY sum(Value) DESC
--? Which region had the fewest releases in 2023?
/*first*/ SELECT Region FROM prison_stats WHERE Measure='Releases' AND "Reporting year"=2023 GROUP BY 1 ORDER BY sum(Value)
--? Prison population in 2024 >> by region
SELECT sum(Value) FROM prison_stats WHERE Measure='Population' AND "Reporting year"=2024 GROUP BY Region
--? assaults at Denby last year >> and self-harm?
SELECT Value FROM prison_stats WHERE Measure='Self-harm incidents' AND "Reporting year"=2024 AND Establishment='Denby'
--? Staff by region in 2023 >> same for 2018
SELECT sum(Value) FROM prison_stats WHERE Measure='Staff' AND "Reporting year"=2018 GROUP BY Region
--? How many escapes were there in 2024?
--? cost per prisoner

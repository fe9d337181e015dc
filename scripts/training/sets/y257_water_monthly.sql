-- today: 2025-10-06
-- weight: 3
CREATE TABLE water_performance AS SELECT (DATE '2022-01-01'+to_months((i//6)::INT))::DATE AS "Month", ['Northmoor','Eastvale','Harbourside','Westfold','Kingsmead','Southdown'][i%6+1] AS "District", 18000+(i%6)*5200+(i//6)*num(i%6,'g',15,60) AS "Connected Properties", round("Connected Properties"*(0.013+rnd(i,'a')*0.003),1) AS "Water Supplied (ML)", round("Water Supplied (ML)"*(0.1+rnd(i%6,'l')*0.12+rnd(i,'l2')*0.04),1) AS "Leakage (ML)", round(("Water Supplied (ML)"-"Leakage (ML)")*0.97,1) AS "Water Billed (ML)", num(i,'b',2,16)+CASE WHEN month("Month")<3 THEN 9 ELSE 0 END AS "Mains Bursts", num(i,'si',0,11) AS "Supply Interruptions", num(i,'c',12,95) AS "Complaints", num(i,'s',120,200) AS "Samples Taken", num(i,'sf',0,3) AS "Samples Failed", round("Water Billed (ML)"*(1900+(i//6)*7)) AS "Revenue", round("Revenue"*(0.4+rnd(i,'o')*0.2)) AS "Operating Cost", round("Water Supplied (ML)"*num(i,'e',480,620)) AS "Energy Used (kWh)", num(i,'m',20,160) AS "Meters Installed" FROM range(270) t(i);
--? Total revenue last month
SELECT sum(Revenue) FROM water_performance WHERE Month='2025-09-01'
--? complaints by district this year
SELECT sum(Complaints) FROM water_performance WHERE year(Month)=2025 GROUP BY District
--? How many meters did we install in 2024?
SELECT sum("Meters Installed") FROM water_performance WHERE year(Month)=2024
--? Eastvale leakage in July
SELECT sum("Leakage (ML)") FROM water_performance WHERE Month='2025-07-01' AND District='Eastvale'
--? How many properties are connected now?
SELECT sum("Connected Properties") FROM water_performance WHERE Month='2025-09-01'
--? average monthly operating cost for Westfold
SELECT avg("Operating Cost") FROM water_performance WHERE District='Westfold'
--? supply interruptions last quarter
SELECT sum("Supply Interruptions") FROM water_performance WHERE Month>='2025-07-01'
--? Where do pipes break most often?
/*first*/ SELECT District FROM water_performance GROUP BY 1 ORDER BY sum("Mains Bursts") DESC
--? how much electricity did we get through last year?
SELECT sum("Energy Used (kWh)") FROM water_performance WHERE year(Month)=2024
--? How much water have we lost this year?
SELECT sum("Leakage (ML)") FROM water_performance WHERE year(Month)=2025
SELECT sum("Water Supplied (ML)"-"Water Billed (ML)") FROM water_performance WHERE year(Month)=2025
--? What did it take to run Kingsmead in 2024, in money?
SELECT sum("Operating Cost") FROM water_performance WHERE year(Month)=2024 AND District='Kingsmead'
--? did we make a profit in August?
/*among*/ SELECT sum(Revenue-"Operating Cost") FROM water_performance WHERE Month='2025-08-01'
/*among*/ SELECT sum(Revenue),sum("Operating Cost") FROM water_performance WHERE Month='2025-08-01'
--? What percentage of samples failed this year?
/*among*/ SELECT sum("Samples Failed")/sum("Samples Taken") FROM water_performance WHERE year(Month)=2025
--? leakage as a share of water supplied, by district
SELECT sum("Leakage (ML)")/sum("Water Supplied (ML)") FROM water_performance GROUP BY District
--? Southdown's share of 2024 revenue
/*among*/ SELECT sum(Revenue) FILTER(District='Southdown')/sum(Revenue) FROM water_performance WHERE year(Month)=2024
--? monthly bursts this year
SELECT sum("Mains Bursts") FROM water_performance WHERE year(Month)=2025 GROUP BY Month
--? How much did revenue grow from 2023 to 2024?
/*among*/ SELECT sum(Revenue) FILTER(year(Month)=2024)/sum(Revenue) FILTER(year(Month)=2023)-1 FROM water_performance
/*among*/ SELECT sum(Revenue) FILTER(year(Month)=2024)-sum(Revenue) FILTER(year(Month)=2023) FROM water_performance
--? Northmoor vs Harbourside complaints in 2024
/*among*/ SELECT sum(Complaints) FROM water_performance WHERE year(Month)=2024 AND District IN ('Northmoor','Harbourside') GROUP BY District
--? Top 3 districts by revenue
SELECT District,sum(Revenue) FROM water_performance GROUP BY 1 ORDER BY 2 DESC LIMIT 3
--? Which month had the highest leakage?
/*first*/ SELECT Month FROM water_performance GROUP BY 1 ORDER BY sum("Leakage (ML)") DESC
--? Total revenue last month >> split by district
SELECT sum(Revenue) FROM water_performance WHERE Month='2025-09-01' GROUP BY District
--? How many meters did we install in 2024? >> and the year before?
SELECT sum("Meters Installed") FROM water_performance WHERE year(Month)=2023
--? Eastvale leakage in July >> what about complaints
SELECT sum(Complaints) FROM water_performance WHERE Month='2025-07-01' AND District='Eastvale'
--? How many complaints were about low pressure?
--? what did we spend on chemicals last year

-- today: 2025-10-14
-- weight: 3
CREATE TABLE licensees AS FROM (VALUES ('C01','Golden Bluff','Apex Gaming','Riverboat','Dayton',1.4),('C02','Silver Star','Apex Gaming','Land-based','Marion',2.2),('C03','Lucky Harbor','Triton Resorts','Riverboat','Clinton',.8),('C04','Grand Meadow','Triton Resorts','Racino','Marion',1.7),('C05','Royal Pines','Northgate','Land-based','Salem',1.1),('C06','Thunder Downs','Northgate','Racino','Dayton',.6),('C07','Belle Rive','Apex Gaming','Riverboat','Salem',.9)) t("License No","Casino","Operator","Facility Type","City",s);
CREATE TABLE monthly_revenue AS WITH a AS (SELECT "License No" l, s, i, l||i k FROM licensees, range(57) t(i)) SELECT (DATE '2021-01-01'+to_months(i::INT))::DATE "Month", l "License No", (s*num(k,'a',70000,95000))::INT "Admissions", (s*700)::INT+num(k,'u',0,25) "Slot Units", (s*num(k,'c',70000000,92000000))::BIGINT "Slot Coin-In", ("Slot Coin-In"*num(k,'h',85,102)/1000)::BIGINT "Slot Win", (s*num(k,'d',6000000,9000000))::BIGINT "Table Drop", ("Table Drop"*num(k,'t',160,240)/1000)::BIGINT "Table Win", (s*num(k,'s',3000000,7000000)*(1+i/50))::BIGINT "Sports Handle", ("Sports Handle"*num(k,'w',30,120)/1000)::BIGINT "Sports Win", "Slot Win"+"Table Win"+"Sports Win" "Total AGR", round("Total AGR"*.19,2) "State Tax", round("Total AGR"*.025,2) "Local Tax", round("State Tax"+"Local Tax",2) "Total Tax" FROM a;
ALTER TABLE licensees DROP COLUMN s;
--? Total AGR last month
SELECT sum("Total AGR") FROM monthly_revenue WHERE Month='2025-09-01'
--? slot win by casino this year
SELECT sum("Slot Win") FROM monthly_revenue WHERE year(Month)=2025 GROUP BY "License No"
--? state tax collected in 2024
SELECT sum("State Tax") FROM monthly_revenue WHERE year(Month)=2024
--? Admissions at Silver Star in July
SELECT Admissions FROM monthly_revenue WHERE Month='2025-07-01' AND "License No"='C02'
--? how many riverboats are there
SELECT count(*) FROM licensees WHERE "Facility Type"='Riverboat'
--? table win by operator in 2024
SELECT sum("Table Win") FROM monthly_revenue JOIN licensees USING("License No") WHERE year(Month)=2024 GROUP BY Operator
--? average monthly AGR at Royal Pines
SELECT avg("Total AGR") FROM monthly_revenue WHERE "License No"='C05'
--? How much did people bet on sports last month?
SELECT sum("Sports Handle") FROM monthly_revenue WHERE Month='2025-09-01'
--? how much did gamblers lose in 2024
SELECT sum("Total AGR") FROM monthly_revenue WHERE year(Month)=2024
--? Which casino gets the most visitors?
/*first*/ SELECT Casino FROM monthly_revenue JOIN licensees USING("License No") GROUP BY 1 ORDER BY sum(Admissions) DESC
--? how many machines does Belle Rive have?
SELECT "Slot Units" FROM monthly_revenue WHERE Month='2025-09-01' AND "License No"='C07'
--? What was the towns' cut last year?
SELECT sum("Local Tax") FROM monthly_revenue WHERE year(Month)=2024
--? What share of revenue comes from slots?
/*among*/ SELECT sum("Slot Win")/sum("Total AGR") FROM monthly_revenue
--? sports hold percentage this year
/*among*/ SELECT sum("Sports Win")/sum("Sports Handle") FROM monthly_revenue WHERE year(Month)=2025
--? AGR per admission by casino
SELECT sum("Total AGR")/sum(Admissions) FROM monthly_revenue GROUP BY "License No"
--? sports handle by year
SELECT sum("Sports Handle") FROM monthly_revenue GROUP BY year(Month)
--? September revenue vs September last year
/*among*/ SELECT sum("Total AGR") FROM monthly_revenue WHERE Month IN ('2025-09-01','2024-09-01') GROUP BY Month
--? Did racinos pay more tax than riverboats in 2024?
/*among*/ SELECT sum("Total Tax") FROM monthly_revenue JOIN licensees USING("License No") WHERE year(Month)=2024 AND "Facility Type" IN ('Racino','Riverboat') GROUP BY "Facility Type"
--? top 3 casinos by revenue this year
SELECT Casino FROM monthly_revenue JOIN licensees USING("License No") WHERE year(Month)=2025 GROUP BY 1 ORDER BY sum("Total AGR") DESC LIMIT 3
--? best month ever for table win
/*first*/ SELECT Month FROM monthly_revenue GROUP BY 1 ORDER BY sum("Table Win") DESC
--? Total AGR last month >> by city
SELECT sum("Total AGR") FROM monthly_revenue JOIN licensees USING("License No") WHERE Month='2025-09-01' GROUP BY City
--? state tax collected in 2024 >> from Apex Gaming only
SELECT sum("State Tax") FROM monthly_revenue JOIN licensees USING("License No") WHERE year(Month)=2024 AND Operator='Apex Gaming'
--? Admissions at Silver Star in July >> August?
SELECT Admissions FROM monthly_revenue WHERE Month='2025-08-01' AND "License No"='C02'
--? How much was bet on football?
--? casino hotel occupancy last month

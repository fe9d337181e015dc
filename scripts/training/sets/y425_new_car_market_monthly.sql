-- today: 2025-08-06
-- weight: 3
CREATE TABLE registrations AS WITH a AS (SELECT i, (DATE '2008-01-01'+to_months(i::INT))::DATE d, i/210 t, num(i,'n',36000,48000)*CASE WHEN month(d) IN (3,9) THEN 1.6 ELSE 1 END n FROM range(211) u(i))
SELECT d "Month", (n*(.52-.14*t))::INT "Petrol", (n*(.47-.41*t*t))::INT "Diesel", (n*num(i,'b',21,26)/100*t**5)::INT "BEV", (n*num(i,'p',8,11)/100*t**4)::INT "PHEV", (n*(.005+num(i,'h',13,17)/100*t**3))::INT "HEV", Petrol+Diesel+BEV+PHEV+HEV "Total cars", ("Total cars"*num(i,'r',38,48)/100)::INT "Private", ("Total cars"*num(i,'s',2,5)/100)::INT "Business (<25 vehicles)", "Total cars"-"Private"-"Business (<25 vehicles)" "Fleet", num(i,'v',5000,9000) "LCV (up to 3.5t)", num(i,'g',700,1300) "HGV (over 3.5t)", round(158-52*t+rnd(i,'c')*3,1) "Avg new car CO2 (g/km)", (19000+15000*t+num(i,'l',0,900))::INT "Avg list price (£)" FROM a;
--? How many cars were registered last month?
SELECT "Total cars" FROM registrations WHERE Month='2025-07-01'
--? diesel registrations in 2024
SELECT sum(Diesel) FROM registrations WHERE year(Month)=2024
--? BEV year to date
SELECT sum(BEV) FROM registrations WHERE year(Month)=2025
--? fleet registrations in March
SELECT Fleet FROM registrations WHERE Month='2025-03-01'
--? Average list price in 2023
SELECT avg("Avg list price (£)") FROM registrations WHERE year(Month)=2023
SELECT sum("Avg list price (£)"*"Total cars")/sum("Total cars") FROM registrations WHERE year(Month)=2023
--? total cars by year
SELECT sum("Total cars") FROM registrations GROUP BY year(Month)
--? petrol cars in Q2 2025
SELECT sum(Petrol) FROM registrations WHERE year(Month)=2025 AND quarter(Month)=2
--? How many vans were sold last year?
SELECT sum("LCV (up to 3.5t)") FROM registrations WHERE year(Month)=2024
--? fully electric cars sold in June
SELECT BEV FROM registrations WHERE Month='2025-06-01'
--? how many lorries so far this year
SELECT sum("HGV (over 3.5t)") FROM registrations WHERE year(Month)=2025
--? plug-in hybrids in 2022
SELECT sum(PHEV) FROM registrations WHERE year(Month)=2022
--? What were emissions like last month?
SELECT "Avg new car CO2 (g/km)" FROM registrations WHERE Month='2025-07-01'
--? BEV market share this year
/*among*/ SELECT sum(BEV)/sum("Total cars") FROM registrations WHERE year(Month)=2025
--? What proportion of cars went to private buyers in 2024?
/*among*/ SELECT sum("Private")/sum("Total cars") FROM registrations WHERE year(Month)=2024
--? diesel share by year
SELECT sum(Diesel)/sum("Total cars") FROM registrations GROUP BY year(Month)
--? Are BEVs outselling diesel this year?
/*among*/ SELECT sum(BEV),sum(Diesel) FROM registrations WHERE year(Month)=2025
--? total cars July 2025 vs July 2024
/*among*/ SELECT "Total cars" FROM registrations WHERE Month IN ('2025-07-01','2024-07-01')
--? How far did diesel fall between 2015 and 2024?
/*among*/ SELECT sum(Diesel) FROM registrations WHERE year(Month) IN (2015,2024) GROUP BY year(Month)
/*among*/ SELECT sum(Diesel) FILTER(year(Month)=2024)-sum(Diesel) FILTER(year(Month)=2015) FROM registrations
/*among*/ SELECT sum(Diesel) FILTER(year(Month)=2024)/sum(Diesel) FILTER(year(Month)=2015)-1 FROM registrations
--? record month for BEVs
/*first*/ SELECT Month FROM registrations ORDER BY BEV DESC
--? best 3 years for petrol
SELECT year(Month) FROM registrations GROUP BY 1 ORDER BY sum(Petrol) DESC LIMIT 3
--? diesel registrations in 2024 >> petrol?
SELECT sum(Petrol) FROM registrations WHERE year(Month)=2024
--? BEV year to date >> month by month
SELECT BEV FROM registrations WHERE year(Month)=2025
--? How many cars were registered last month? >> and the month before?
SELECT "Total cars" FROM registrations WHERE Month='2025-06-01'
--? best selling brand this year
--? How many used cars changed hands in 2024?

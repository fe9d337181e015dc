-- today: 2025-07-08
-- weight: 3
-- offers: false
CREATE TABLE sponsored_museums AS SELECT ['National Gallery of Art','Maritime Museum','Science Centre','Railway Museum','Museum of Childhood','Portrait Gallery','Natural History Hall','War Museum','Design House','Folk Museum'][g] AS "Name of institution",['Art','History','Science','Science','History','Art','Science','History','Art','History'][g] AS "Collection type",['Aldwick','Portsea','Yarrow'][g%3+1] AS City,if(g IN(2,4,8,9),'No','Yes') AS "Free entry?",2021+m//12 AS Year,monthname(make_date(2021,m%12+1,1)) AS Month,num(m*11+g,'d',24,28) AS "Days open",round(num(g,'v',12,160)*1000*(.6+m*.008)*(1-.2*cos(m%12*pi()/6))*(.9+rnd(m*11+g,'v')*.2))::INT AS "Total number of visits",round("Total number of visits"*(.1+rnd(g,'o')*.3+rnd(m,'o')*.05))::INT AS "Of which overseas visitors",round("Total number of visits"*(.1+rnd(g,'c')*.25))::INT AS "Of which children under 16",num(m*11+g,'s',5,160) AS "School group visits",if("Free entry?"='No',round("Total number of visits"*(8+rnd(g,'p')*5)),0)::INT AS "Admissions income (£)",round("Total number of visits"*(2+rnd(m*11+g,'h')*2))::INT AS "Shop and cafe income (£)",round("Total number of visits"*(.2+rnd(m*11+g,'n')*.6))::INT AS "Donations received (£)" FROM range(54) a(m),range(1,11) b(g);
--? How many visits last month?
SELECT sum("Total number of visits") FROM sponsored_museums WHERE Year=2025 AND Month='June'
--? Visits by museum in 2024
SELECT sum("Total number of visits") FROM sponsored_museums WHERE Year=2024 GROUP BY "Name of institution"
--? overseas visitors this year
SELECT sum("Of which overseas visitors") FROM sponsored_museums WHERE Year=2025
--? Donations to the Railway Museum in 2023
SELECT sum("Donations received (£)") FROM sponsored_museums WHERE Year=2023 AND "Name of institution"='Railway Museum'
--? How many school groups came in March?
SELECT sum("School group visits") FROM sponsored_museums WHERE Year=2025 AND Month='March'
--? Shop and cafe income by city last year
SELECT sum("Shop and cafe income (£)") FROM sponsored_museums WHERE Year=2024 GROUP BY City
--? Which museums have free entry?
SELECT DISTINCT "Name of institution" FROM sponsored_museums WHERE "Free entry?"='Yes'
--? Average monthly visits to the Science Centre
SELECT avg("Total number of visits") FROM sponsored_museums WHERE "Name of institution"='Science Centre'
--? admissions income 2024
SELECT sum("Admissions income (£)") FROM sponsored_museums WHERE Year=2024
--? How many days was the War Museum open in 2024?
SELECT sum("Days open") FROM sponsored_museums WHERE Year=2024 AND "Name of institution"='War Museum'
--? child visits in Portsea in 2024
SELECT sum("Of which children under 16") FROM sponsored_museums WHERE Year=2024 AND City='Portsea'
--? What was footfall in 2022?
SELECT sum("Total number of visits") FROM sponsored_museums WHERE Year=2022
--? Which museum pulled in the most foreign tourists last year?
/*first*/ SELECT "Name of institution" FROM sponsored_museums WHERE Year=2024 GROUP BY 1 ORDER BY sum("Of which overseas visitors") DESC
--? What share of visitors were from overseas in 2024?
/*among*/ SELECT sum("Of which overseas visitors")/sum("Total number of visits") FROM sponsored_museums WHERE Year=2024
--? Donations per visit by museum
SELECT sum("Donations received (£)")/sum("Total number of visits") FROM sponsored_museums GROUP BY "Name of institution"
--? What percent of visits are to free museums?
/*among*/ SELECT sum("Total number of visits") FILTER("Free entry?"='Yes')/sum("Total number of visits") FROM sponsored_museums
--? children as a share of visits this year
/*among*/ SELECT sum("Of which children under 16")/sum("Total number of visits") FROM sponsored_museums WHERE Year=2025
--? Yearly visits
SELECT sum("Total number of visits") FROM sponsored_museums GROUP BY Year
--? Visits in June vs June last year
/*among*/ SELECT sum("Total number of visits") FROM sponsored_museums WHERE Year>=2024 AND Month='June' GROUP BY Year
--? How much did donations grow from 2023 to 2024?
/*among*/ SELECT sum("Donations received (£)") FILTER(Year=2024)-sum("Donations received (£)") FILTER(Year=2023) FROM sponsored_museums
/*among*/ SELECT sum("Donations received (£)") FILTER(Year=2024)/sum("Donations received (£)") FILTER(Year=2023)-1 FROM sponsored_museums
--? Design House visits month by month this year
SELECT "Total number of visits" FROM sponsored_museums WHERE Year=2025 AND "Name of institution"='Design House'
--? Top 3 museums by visits in 2024
SELECT "Name of institution" FROM sponsored_museums WHERE Year=2024 GROUP BY 1 ORDER BY sum("Total number of visits") DESC LIMIT 3
--? Busiest month of 2024
/*first*/ SELECT Month FROM sponsored_museums WHERE Year=2024 GROUP BY 1 ORDER BY sum("Total number of visits") DESC
--? Which city gets the most donations?
/*first*/ SELECT City FROM sponsored_museums GROUP BY 1 ORDER BY sum("Donations received (£)") DESC
--? least visited museum last month
/*first*/ SELECT "Name of institution" FROM sponsored_museums WHERE Year=2025 AND Month='June' ORDER BY "Total number of visits"
--? How many visits last month? >> by city
SELECT sum("Total number of visits") FROM sponsored_museums WHERE Year=2025 AND Month='June' GROUP BY City
--? admissions income 2024 >> just the Maritime Museum
SELECT sum("Admissions income (£)") FROM sponsored_museums WHERE Year=2024 AND "Name of institution"='Maritime Museum'
--? overseas visitors this year >> and last year?
SELECT sum("Of which overseas visitors") FROM sponsored_museums WHERE Year=2024
--? What's the visitor satisfaction score?
--? visits by day of the week

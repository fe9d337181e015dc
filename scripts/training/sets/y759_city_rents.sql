-- today: 2025-01-20
-- weight: 3
CREATE TABLE _b AS SELECT i,pick(i,'s',[1,2,3,4,5,6,7,8]) s,[1750,1050,1200,820,1350,980,1400,1500][s]*(.75+rnd(i,'b')*.55) b,.025+rnd(i,'g')*.045 g FROM range(240) t(i);
CREATE TABLE rent_by_city AS SELECT 39000+i*7 RegionID,['Alder','Bay','Cedar','Deer','Elk','Fox','Green','Haw','Lake','Maple','North','Pine','River','Spring','Stone','Willow'][i%16+1]||['ville','port','field','wood',' Falls',' Heights','dale',' Park','ton','burg',' Grove','side',' Hills','view',' Creek'][i//16+1] RegionName,['California','Texas','Florida','Ohio','Colorado','Georgia','Washington','New Jersey'][s] StateName,pick(i,'t',['Suburb','Small town','Principal city']) PlaceType,round(12000+rnd(i,'p')**4*700000)::INT Population,rank() OVER(ORDER BY Population DESC) SizeRank,round(Population/2.5)::INT Households,round(Households*(.22+rnd(i,'r')*.35))::INT RenterHouseholds,round(b*(42+rnd(i,'i')*25))::INT MedianIncome,(200+i*97%240*4)/100 VacancyRate,CASE WHEN s IN (1,8) AND rnd(i,'c')<.45 THEN 'Yes' ELSE 'No' END RentControl,round(b)::INT Rent2018,round(b*(1+g))::INT Rent2019,round(b*(1+g*1.3))::INT Rent2020,round(b*(1+g*3.5))::INT Rent2021,round(b*(1+g*5.6))::INT Rent2022,round(b*(1+g*6.3))::INT Rent2023,round(Rent2023*(.97+rnd(i,'z')*.09))::INT Rent2024,round(RenterHouseholds*(.01+rnd(i,'e')*.07))::INT EvictionFilings FROM _b ORDER BY SizeRank;
--? Average rent by state in 2024
SELECT avg(Rent2024) FROM rent_by_city GROUP BY StateName
--? What was the rent in Cedar Falls in 2021?
SELECT Rent2021 FROM rent_by_city WHERE RegionName='Cedar Falls'
--? how many cities in Texas
SELECT count(*) FROM rent_by_city WHERE StateName='Texas'
--? Total evictions in Florida
SELECT sum(EvictionFilings) FROM rent_by_city WHERE StateName='Florida'
--? average vacancy in the suburbs
SELECT avg(VacancyRate) FROM rent_by_city WHERE PlaceType='Suburb'
--? How many places had rent over 2000 last year?
SELECT count(*) FROM rent_by_city WHERE Rent2024>2000
--? renter households by state
SELECT sum(RenterHouseholds) FROM rent_by_city GROUP BY StateName
--? How many cities have rent control?
SELECT count(*) FROM rent_by_city WHERE RentControl='Yes'
--? Where is it cheapest to live right now?
/*first*/ SELECT RegionName FROM rent_by_city ORDER BY Rent2024
--? how many people live in Bayport
SELECT Population FROM rent_by_city WHERE RegionName='Bayport'
--? which town has the most apartments sitting empty, in percent
/*first*/ SELECT RegionName FROM rent_by_city ORDER BY VacancyRate DESC
--? What do families earn in Maplewood?
SELECT MedianIncome FROM rent_by_city WHERE RegionName='Maplewood'
--? What share of households rent in Ohio?
/*among*/ SELECT sum(RenterHouseholds)/sum(Households) FROM rent_by_city WHERE StateName='Ohio'
--? evictions per renter household by state
SELECT sum(EvictionFilings)/sum(RenterHouseholds) FROM rent_by_city GROUP BY StateName
--? percent of California cities with rent control
/*among*/ SELECT avg((RentControl='Yes')::INT) FROM rent_by_city WHERE StateName='California'
--? Rent in Riverside over the years
SELECT Rent2018,Rent2019,Rent2020,Rent2021,Rent2022,Rent2023,Rent2024 FROM rent_by_city WHERE RegionName='Riverside'
SELECT unnest([Rent2018,Rent2019,Rent2020,Rent2021,Rent2022,Rent2023,Rent2024]) FROM rent_by_city WHERE RegionName='Riverside'
--? How much did average rent go up from 2019 to 2024?
/*among*/ SELECT avg(Rent2019),avg(Rent2024) FROM rent_by_city
/*among*/ SELECT avg(Rent2024-Rent2019) FROM rent_by_city
/*among*/ SELECT avg(Rent2024)/avg(Rent2019)-1 FROM rent_by_city
--? Colorado vs Washington average rent in 2023
/*among*/ SELECT avg(Rent2023) FROM rent_by_city WHERE StateName IN ('Colorado','Washington') GROUP BY StateName
--? Top 5 most expensive cities in 2024
SELECT RegionName FROM rent_by_city ORDER BY Rent2024 DESC LIMIT 5
--? Which city has the most eviction filings?
/*first*/ SELECT RegionName FROM rent_by_city ORDER BY EvictionFilings DESC
--? Average rent by state in 2024 >> and in 2020
SELECT avg(Rent2020) FROM rent_by_city GROUP BY StateName
--? Top 5 most expensive cities in 2024 >> only Georgia
SELECT RegionName FROM rent_by_city WHERE StateName='Georgia' ORDER BY Rent2024 DESC LIMIT 5
--? Total evictions in Florida >> Texas?
SELECT sum(EvictionFilings) FROM rent_by_city WHERE StateName='Texas'
--? average rent in 2015
--? What does a two-bedroom cost in Bayport?

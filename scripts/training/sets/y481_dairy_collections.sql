-- today: 2025-05-08
-- weight: 3
CREATE TABLE Depots AS FROM (VALUES ('MAL','Mallow','Sean Foley'),('TIP','Tipperary','Aoife Burke'),('KIL','Kilkenny','Niall Ward')) t(DepotCode,DepotName,FieldAdvisor);
CREATE TABLE Farms AS SELECT 500+i AS FarmNo, ['Glen','Brook','Hill','Moor','Stone','Green','Fair','Long'][i%8+1]||['view','side','acre','dale','gate'][i//8+1]||' Farm' AS FarmName, pick(i,'d',['MAL','TIP','KIL']) AS DepotCode, pick(i,'b',['Holstein','Jersey','Crossbred']) AS Breed, num(i,'h',55,420) AS HerdSize, CASE WHEN rnd(i,'o')<.25 THEN 'Yes' ELSE 'No' END AS Organic FROM range(40) t(i);
CREATE TABLE MonthlySupply AS SELECT FarmNo, 2023+m//12 AS Yr, m%12+1 AS Mth, (HerdSize*(330+220*sin(pi()*(m%12)/11)+num(i,'l',0,90)))::INT AS LitresSupplied, CASE WHEN rnd(i,'r')<.08 THEN num(i,'rr',500,6000) ELSE 0 END AS LitresRejected, round(3.7+rnd(i,'f')*.7+(Breed='Jersey')::INT*.7,2) AS FatPct, round(3.2+rnd(i,'p')*.6,2) AS ProteinPct, num(i,'s',80,330) AS CellCount, num(i,'c',11,16) AS Collections, round(LitresSupplied*(.38+rnd(m,'pp')*.12),2) AS BasePay, round(LitresSupplied*rnd(i,'q')*.02,2) AS QualityBonus, CASE WHEN CellCount>300 THEN round(BasePay*.02,2) ELSE 0 END AS Penalty, round(BasePay+QualityBonus-Penalty,2) AS NetPayment FROM (SELECT *,FarmNo*100+m i FROM Farms,range(28) t(m));
--? Litres supplied last month
SELECT sum(LitresSupplied) FROM MonthlySupply JOIN Farms USING(FarmNo) JOIN Depots USING(DepotCode) WHERE (year(make_date(Yr,Mth,1))=2025 AND month(make_date(Yr,Mth,1))=04)
--? Litres supplied last month >> by depot
SELECT sum(LitresSupplied) FROM MonthlySupply JOIN Farms USING(FarmNo) JOIN Depots USING(DepotCode) WHERE (year(make_date(Yr,Mth,1))=2025 AND month(make_date(Yr,Mth,1))=04) GROUP BY DepotName
--? Net payments in 2024
SELECT sum(NetPayment) FROM MonthlySupply JOIN Farms USING(FarmNo) JOIN Depots USING(DepotCode) WHERE year(make_date(Yr,Mth,1))=2024
--? Net payments in 2024 >> just organic farms
SELECT sum(NetPayment) FROM MonthlySupply JOIN Farms USING(FarmNo) JOIN Depots USING(DepotCode) WHERE year(make_date(Yr,Mth,1))=2024 AND Organic='Yes'
--? How many farms supply Mallow?
SELECT count(*) FROM Farms JOIN Depots USING(DepotCode) WHERE DepotName='Mallow'
--? How many farms supply Mallow? >> and Kilkenny
SELECT count(*) FROM Farms JOIN Depots USING(DepotCode) WHERE DepotName='Kilkenny'
--? average fat by breed
SELECT avg(FatPct) FROM MonthlySupply JOIN Farms USING(FarmNo) JOIN Depots USING(DepotCode) GROUP BY Breed
SELECT sum(FatPct*LitresSupplied)/sum(LitresSupplied) FROM MonthlySupply JOIN Farms USING(FarmNo) JOIN Depots USING(DepotCode) GROUP BY Breed
--? average fat by breed >> protein too
SELECT avg(ProteinPct) FROM MonthlySupply JOIN Farms USING(FarmNo) JOIN Depots USING(DepotCode) GROUP BY Breed
SELECT avg(FatPct),avg(ProteinPct) FROM MonthlySupply JOIN Farms USING(FarmNo) JOIN Depots USING(DepotCode) GROUP BY Breed
SELECT sum(ProteinPct*LitresSupplied)/sum(LitresSupplied) FROM MonthlySupply JOIN Farms USING(FarmNo) JOIN Depots USING(DepotCode) GROUP BY Breed
--? Glenview Farm quality bonus this year
SELECT sum(QualityBonus) FROM MonthlySupply JOIN Farms USING(FarmNo) JOIN Depots USING(DepotCode) WHERE year(make_date(Yr,Mth,1))=2025 AND FarmName='Glenview Farm'
--? Penalties by depot last year
SELECT sum(Penalty) FROM MonthlySupply JOIN Farms USING(FarmNo) JOIN Depots USING(DepotCode) WHERE year(make_date(Yr,Mth,1))=2024 GROUP BY DepotName
--? How many collections in March?
SELECT sum(Collections) FROM MonthlySupply JOIN Farms USING(FarmNo) JOIN Depots USING(DepotCode) WHERE (year(make_date(Yr,Mth,1))=2025 AND month(make_date(Yr,Mth,1))=03)
--? Average herd size
SELECT avg(HerdSize) FROM Farms JOIN Depots USING(DepotCode)
--? How many cows are there across all our suppliers?
SELECT sum(HerdSize) FROM Farms JOIN Depots USING(DepotCode)
--? how much milk did we turn away this year
SELECT sum(LitresRejected) FROM MonthlySupply JOIN Farms USING(FarmNo) JOIN Depots USING(DepotCode) WHERE year(make_date(Yr,Mth,1))=2025
--? Net payment per litre in 2024
/*among*/ SELECT sum(NetPayment)/sum(LitresSupplied) FROM MonthlySupply JOIN Farms USING(FarmNo) JOIN Depots USING(DepotCode) WHERE year(make_date(Yr,Mth,1))=2024
--? What share of our milk is organic?
/*among*/ SELECT (SELECT sum(LitresSupplied) FROM MonthlySupply JOIN Farms USING(FarmNo) JOIN Depots USING(DepotCode) WHERE Organic='Yes')/(SELECT sum(LitresSupplied) FROM MonthlySupply JOIN Farms USING(FarmNo) JOIN Depots USING(DepotCode))
--? What percent of farms are Jersey?
/*among*/ SELECT (SELECT count(*) FROM Farms JOIN Depots USING(DepotCode) WHERE Breed='Jersey')/(SELECT count(*) FROM Farms JOIN Depots USING(DepotCode))
--? litres per collection by depot
SELECT sum(LitresSupplied)/sum(Collections) FROM MonthlySupply JOIN Farms USING(FarmNo) JOIN Depots USING(DepotCode) GROUP BY DepotName
--? Monthly litres supplied in 2024
SELECT sum(LitresSupplied) FROM MonthlySupply JOIN Farms USING(FarmNo) JOIN Depots USING(DepotCode) WHERE year(make_date(Yr,Mth,1))=2024 GROUP BY date_trunc('month',make_date(Yr,Mth,1))
--? Net payments 2024 vs 2023
/*among*/ SELECT (SELECT sum(NetPayment) FROM MonthlySupply JOIN Farms USING(FarmNo) JOIN Depots USING(DepotCode) WHERE year(make_date(Yr,Mth,1))=2023) UNION ALL SELECT (SELECT sum(NetPayment) FROM MonthlySupply JOIN Farms USING(FarmNo) JOIN Depots USING(DepotCode) WHERE year(make_date(Yr,Mth,1))=2024)
/*among*/ SELECT (SELECT sum(NetPayment) FROM MonthlySupply JOIN Farms USING(FarmNo) JOIN Depots USING(DepotCode) WHERE year(make_date(Yr,Mth,1))=2024)-(SELECT sum(NetPayment) FROM MonthlySupply JOIN Farms USING(FarmNo) JOIN Depots USING(DepotCode) WHERE year(make_date(Yr,Mth,1))=2023)
/*among*/ SELECT (SELECT sum(NetPayment) FROM MonthlySupply JOIN Farms USING(FarmNo) JOIN Depots USING(DepotCode) WHERE year(make_date(Yr,Mth,1))=2024)/(SELECT sum(NetPayment) FROM MonthlySupply JOIN Farms USING(FarmNo) JOIN Depots USING(DepotCode) WHERE year(make_date(Yr,Mth,1))=2023)-1
--? Is cell count lower on organic farms?
/*among*/ SELECT avg(CellCount) FROM MonthlySupply JOIN Farms USING(FarmNo) JOIN Depots USING(DepotCode) GROUP BY Organic
--? April litres compared with April last year
/*among*/ SELECT (SELECT sum(LitresSupplied) FROM MonthlySupply JOIN Farms USING(FarmNo) JOIN Depots USING(DepotCode) WHERE (year(make_date(Yr,Mth,1))=2024 AND month(make_date(Yr,Mth,1))=04)) UNION ALL SELECT (SELECT sum(LitresSupplied) FROM MonthlySupply JOIN Farms USING(FarmNo) JOIN Depots USING(DepotCode) WHERE (year(make_date(Yr,Mth,1))=2025 AND month(make_date(Yr,Mth,1))=04))
/*among*/ SELECT (SELECT sum(LitresSupplied) FROM MonthlySupply JOIN Farms USING(FarmNo) JOIN Depots USING(DepotCode) WHERE (year(make_date(Yr,Mth,1))=2025 AND month(make_date(Yr,Mth,1))=04))-(SELECT sum(LitresSupplied) FROM MonthlySupply JOIN Farms USING(FarmNo) JOIN Depots USING(DepotCode) WHERE (year(make_date(Yr,Mth,1))=2024 AND month(make_date(Yr,Mth,1))=04))
/*among*/ SELECT (SELECT sum(LitresSupplied) FROM MonthlySupply JOIN Farms USING(FarmNo) JOIN Depots USING(DepotCode) WHERE (year(make_date(Yr,Mth,1))=2025 AND month(make_date(Yr,Mth,1))=04))/(SELECT sum(LitresSupplied) FROM MonthlySupply JOIN Farms USING(FarmNo) JOIN Depots USING(DepotCode) WHERE (year(make_date(Yr,Mth,1))=2024 AND month(make_date(Yr,Mth,1))=04))-1
--? Top 5 farms by litres this year
SELECT FarmName FROM MonthlySupply JOIN Farms USING(FarmNo) JOIN Depots USING(DepotCode) WHERE year(make_date(Yr,Mth,1))=2025 GROUP BY FarmName ORDER BY sum(LitresSupplied) DESC NULLS LAST LIMIT 5
--? Top 5 farms by litres this year >> make it top 10
SELECT FarmName FROM MonthlySupply JOIN Farms USING(FarmNo) JOIN Depots USING(DepotCode) WHERE year(make_date(Yr,Mth,1))=2025 GROUP BY FarmName ORDER BY sum(LitresSupplied) DESC NULLS LAST LIMIT 10
--? Which farm has the highest average cell count?
/*first*/ SELECT FarmName FROM MonthlySupply JOIN Farms USING(FarmNo) JOIN Depots USING(DepotCode) GROUP BY FarmName ORDER BY avg(CellCount) DESC NULLS LAST LIMIT 1
--? Which farm has the highest average cell count? >> last month only
/*first*/ SELECT FarmName FROM MonthlySupply JOIN Farms USING(FarmNo) JOIN Depots USING(DepotCode) WHERE (year(make_date(Yr,Mth,1))=2025 AND month(make_date(Yr,Mth,1))=04) GROUP BY FarmName ORDER BY avg(CellCount) DESC NULLS LAST LIMIT 1
--? Which advisor looks after the most farms?
/*first*/ SELECT FieldAdvisor FROM Farms JOIN Depots USING(DepotCode) GROUP BY FieldAdvisor ORDER BY count(*) DESC NULLS LAST LIMIT 1
--? Which depot had the most rejected litres?
/*first*/ SELECT DepotName FROM MonthlySupply JOIN Farms USING(FarmNo) JOIN Depots USING(DepotCode) GROUP BY DepotName ORDER BY sum(LitresRejected) DESC NULLS LAST LIMIT 1
--? What do farms spend on feed?
--? Which tanker driver collected the most?

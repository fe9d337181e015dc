-- today: 2025-07-04
-- weight: 3
CREATE TABLE Landlords AS SELECT i LandlordRef,['Ashby Estates','Mrs Kaur','Mr Doyle','Pine Holdings','Dr Weiss','Quay Homes'][i] LandlordName,8+i FeePct FROM range(1,7) t(i);
CREATE TABLE Properties AS SELECT i PropertyRef,i||' '||pick(i,'s',['Mill Lane','High Street','Park Road']) Address,num(i,'l',1,6) LandlordRef,pick(i,'t',['York','Selby','Ripon']) Town,pick(i,'y',['Flat','House','Bungalow']) PropertyType,num(i,'b',1,4) Bedrooms,450+Bedrooms*180+num(i,'r',0,200) MonthlyRent,CASE WHEN i%9=0 THEN 'Vacant' ELSE 'Let' END Status FROM range(1,81) t(i);
CREATE TABLE RentLedger AS SELECT PropertyRef*100+m LedgerID,PropertyRef,(DATE '2024-01-01'+to_months(m::INT))::DATE DueDate,MonthlyRent RentDue,CASE WHEN rnd(LedgerID,'p')<.06 THEN 0 ELSE RentDue END RentReceived,round(RentReceived*FeePct/100,2) ManagementFee FROM Properties JOIN Landlords USING(LandlordRef),range(18) t(m) WHERE Status='Let' OR m<12;
CREATE TABLE Repairs AS SELECT i JobNo,num(i,'p',1,80) PropertyRef,DATE '2024-01-01'+num(i,'d',0,546)::INT ReportedDate,pick(i,'t',['Plumbing','Heating','Electrical','Roofing']) Trade,num(i,'c',50,900) RepairCost,num(i,'f',1,20) DaysToComplete FROM range(300) t(i);
CREATE VIEW _p AS FROM Properties JOIN Landlords USING(LandlordRef);
CREATE VIEW _v AS FROM RentLedger JOIN _p USING(PropertyRef);
CREATE VIEW _r AS FROM Repairs JOIN _p USING(PropertyRef);
--? Rent received last month
SELECT sum(RentReceived) FROM _v WHERE DueDate='2025-06-01'
--? properties by town
SELECT count(*) FROM _p GROUP BY Town
--? average monthly rent for a flat in York
SELECT avg(MonthlyRent) FROM _p WHERE Town='York' AND PropertyType='Flat'
--? Repair cost by trade
SELECT sum(RepairCost) FROM _r GROUP BY Trade
--? management fees this year
SELECT sum(ManagementFee) FROM _v WHERE year(DueDate)=2025
--? How many properties does Mrs Kaur have?
SELECT count(*) FROM _p WHERE LandlordRef=2
--? heating repairs in 2024, how many
SELECT count(*) FROM _r WHERE Trade='Heating' AND year(ReportedDate)=2024
--? total arrears
SELECT sum(RentDue-RentReceived) FROM _v
--? How many voids have we got?
SELECT count(*) FROM _p WHERE Status='Vacant'
--? how quickly do we fix things?
SELECT avg(DaysToComplete) FROM _r
--? Which owner earns us the most commission?
/*first*/ SELECT LandlordName FROM _v GROUP BY 1 ORDER BY sum(ManagementFee) DESC
--? maintenance spend this year
SELECT sum(RepairCost) FROM _r WHERE year(ReportedDate)=2025
--? occupancy rate
/*among*/ SELECT avg((Status='Let')::INT) FROM _p
--? What percent of rent due did we receive in 2024?
/*among*/ SELECT sum(RentReceived)/sum(RentDue) FROM _v WHERE year(DueDate)=2024
--? roofing share of repair costs
/*among*/ SELECT sum(RepairCost) FILTER(Trade='Roofing')/sum(RepairCost) FROM _r
--? rent received by month this year
SELECT sum(RentReceived) FROM _v WHERE year(DueDate)=2025 GROUP BY DueDate
--? Is average rent higher in Selby or Ripon?
/*among*/ SELECT avg(MonthlyRent) FROM _p WHERE Town<>'York' GROUP BY Town
--? total repair cost, flats vs houses
/*among*/ SELECT sum(RepairCost) FROM _r WHERE PropertyType<>'Bungalow' GROUP BY PropertyType
--? top 3 landlords by rent received
SELECT LandlordName FROM _v GROUP BY 1 ORDER BY sum(RentReceived) DESC LIMIT 3
--? Which address has cost most in repairs?
/*first*/ SELECT Address FROM _r GROUP BY 1 ORDER BY sum(RepairCost) DESC
--? Rent received last month >> by landlord
SELECT sum(RentReceived) FROM _v WHERE DueDate='2025-06-01' GROUP BY LandlordRef
--? management fees this year >> last year?
SELECT sum(ManagementFee) FROM _v WHERE year(DueDate)=2024
--? Repair cost by trade >> only Selby
SELECT sum(RepairCost) FROM _r WHERE Town='Selby' GROUP BY Trade
--? How much are we holding in deposits?
--? which gas certificates expire next month

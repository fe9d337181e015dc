-- today: 2025-01-06
-- weight: 3
CREATE TABLE meters AS SELECT 'MTR'||(100+i) AS MeterRef,['Ashgrove','Beacon Hill','Castlefield','Dunmore','Elmstead','Foxley'][i//2+1] AS School,['Electricity','Gas'][i%2+1] AS Fuel,pick(i,'s',['Voltic','Northern Power','Greenway']) AS Supplier FROM range(12) t(i);
CREATE TABLE readings AS SELECT MeterRef,(DATE '2022-01-01'+to_months(m::INT))::DATE AS PeriodStart,last_day(PeriodStart) AS PeriodEnd,round(num(MeterRef,'b',6000,24000)*(1+.4*cos(m*.5236))*(.9+.2*rnd(m||MeterRef,'k'))) AS kWh,pick(m||MeterRef,'e',['Actual','Actual','Estimated']) AS ReadType,round(kWh*if(Fuel='Gas',.07,.25)*(1+m/200),2) AS UsageCharge,num(MeterRef,'c',40,120) AS StandingCharge,round((UsageCharge+StandingCharge)*.2,2) AS VAT,round(UsageCharge+StandingCharge+VAT,2) AS BillTotal,round(kWh*if(Fuel='Gas',.183,.207),1) AS kgCO2e FROM meters,range(36) t(m);
--? total kWh in 2024
SELECT sum(kWh) FROM readings WHERE year(PeriodEnd)=2024
--? Bill total by school
SELECT sum(BillTotal) FROM readings JOIN meters USING(MeterRef) GROUP BY School
--? gas kWh last month
SELECT sum(kWh) FROM readings JOIN meters USING(MeterRef) WHERE Fuel='Gas' AND PeriodEnd='2024-12-31'
--? How many meters are with Voltic?
SELECT count(*) FROM meters WHERE Supplier='Voltic'
--? standing charges last year
SELECT sum(StandingCharge) FROM readings WHERE year(PeriodEnd)=2024
--? How many estimated readings in 2023?
SELECT count(*) FROM readings WHERE ReadType='Estimated' AND year(PeriodEnd)=2023
--? Average gas bill at Foxley
SELECT avg(BillTotal) FROM readings JOIN meters USING(MeterRef) WHERE Fuel='Gas' AND School='Foxley'
--? what was our carbon footprint in 2024
SELECT sum(kgCO2e) FROM readings WHERE year(PeriodEnd)=2024
--? Which site is the biggest energy hog?
/*first*/ SELECT School FROM readings JOIN meters USING(MeterRef) GROUP BY 1 ORDER BY sum(kWh) DESC
--? what did Dunmore cost us last year
SELECT sum(BillTotal) FROM readings JOIN meters USING(MeterRef) WHERE School='Dunmore' AND year(PeriodEnd)=2024
--? Who do we buy Ashgrove's gas from?
SELECT Supplier FROM meters WHERE School='Ashgrove' AND Fuel='Gas'
--? how much tax did we pay in 2023
SELECT sum(VAT) FROM readings WHERE year(PeriodEnd)=2023
--? What share of reads are estimated?
/*among*/ SELECT avg((ReadType='Estimated')::INT) FROM readings
--? cost per kWh by fuel
SELECT sum(BillTotal)/sum(kWh) FROM readings JOIN meters USING(MeterRef) GROUP BY Fuel
SELECT sum(UsageCharge)/sum(kWh) FROM readings JOIN meters USING(MeterRef) GROUP BY Fuel
--? gas as a percent of total kWh
/*among*/ SELECT sum(kWh*(Fuel='Gas')::INT)/sum(kWh) FROM readings JOIN meters USING(MeterRef)
--? Monthly consumption in 2024
SELECT sum(kWh) FROM readings WHERE year(PeriodEnd)=2024 GROUP BY PeriodEnd
--? Were our bills higher in 2024 than 2023?
/*among*/ SELECT sum(BillTotal) FROM readings WHERE year(PeriodEnd)>2022 GROUP BY year(PeriodEnd)
--? Elmstead vs Foxley kWh
/*among*/ SELECT sum(kWh) FROM readings JOIN meters USING(MeterRef) WHERE School IN ('Elmstead','Foxley') GROUP BY School
--? top 3 meters by kWh
SELECT MeterRef FROM readings GROUP BY 1 ORDER BY sum(kWh) DESC LIMIT 3
--? Which supplier billed us the most?
/*first*/ SELECT Supplier FROM readings JOIN meters USING(MeterRef) GROUP BY 1 ORDER BY sum(BillTotal) DESC
--? total kWh in 2024 >> split by fuel
SELECT sum(kWh) FROM readings JOIN meters USING(MeterRef) WHERE year(PeriodEnd)=2024 GROUP BY Fuel
--? Bill total by school >> electricity only
SELECT sum(BillTotal) FROM readings JOIN meters USING(MeterRef) WHERE Fuel='Electricity' GROUP BY School
--? standing charges last year >> and 2022?
SELECT sum(StandingCharge) FROM readings WHERE year(PeriodEnd)=2022
--? kWh per pupil by school
--? How much water did Ashgrove use?

-- today: 2025-07-03
CREATE TABLE containers AS SELECT 'TGHU'||(3100000+i*37) "Container No", 'PO'||(45000+i) "PO Ref", pick(i,'s',['Ningbo Homeware','Saigon Timber','Delta Textiles','Pearl Lighting','Anatolia Ceramics']) "Shipper", CASE Shipper WHEN 'Ningbo Homeware' THEN 'Ningbo' WHEN 'Saigon Timber' THEN 'Cat Lai' WHEN 'Delta Textiles' THEN 'Chittagong' WHEN 'Pearl Lighting' THEN 'Yantian' ELSE 'Izmir' END "POL", pick(i,'p',['Felixstowe','Southampton','Liverpool']) "POD", pick(i,'c',['Maersk','MSC','Evergreen','Hapag-Lloyd','COSCO']) "Carrier", pick(i,'e',['40HC','20GP','40GP']) "Equip", if(Equip='20GP',1,2) "TEU", num(i,'w',6000,24000) "Gross Wt (kg)", DATE '2024-01-03'+num(i,'d',0,543)::INT "Departed", Departed+if(POL='Izmir',14,36) "ETA", CASE WHEN ETA+pick(i,'l',[0,0,-1,2,5,11])<'2025-07-01' THEN ETA+pick(i,'l',[0,0,-1,2,5,11]) END "ATA", ATA-ETA "Delay Days", if(ATA IS NULL,'On Water',if(ATA>'2025-06-22','At Port','Delivered')) "Status", num(i,'f',1300,2500)*TEU "Freight USD", num(i,'v',18000,95000) "Cargo Value USD", round("Cargo Value USD"*0.04,2) "Duty USD", if(ATA IS NOT NULL AND rnd(i,'h')<0.09,'Yes','No') "Customs Hold", if(ATA IS NOT NULL AND ("Customs Hold"='Yes' OR rnd(i,'m')<0.1),num(i,'n',1,12)*95,0) "Demurrage USD" FROM range(950) t(i);
--? How many containers arrived last month?
SELECT count(*) FROM containers WHERE ATA>='2025-06-01'
--? freight cost by carrier
SELECT sum("Freight USD") FROM containers GROUP BY Carrier
--? Total demurrage at Felixstowe
SELECT sum("Demurrage USD") FROM containers WHERE POD='Felixstowe'
--? average freight for a 40HC
SELECT avg("Freight USD") FROM containers WHERE Equip='40HC'
--? TEU departed in March
SELECT sum(TEU) FROM containers WHERE strftime(Departed,'%Y-%m')='2025-03'
--? duty on Saigon Timber shipments
SELECT sum("Duty USD") FROM containers WHERE Shipper='Saigon Timber'
--? containers by status
SELECT count(*) FROM containers GROUP BY Status
--? How many boxes are still at sea?
SELECT count(*) FROM containers WHERE Status='On Water'
--? what's the stock in transit worth
SELECT sum("Cargo Value USD") FROM containers WHERE Status='On Water'
SELECT sum("Cargo Value USD") FROM containers WHERE Status<>'Delivered'
--? How long does the crossing from Ningbo take?
SELECT avg(ATA-Departed) FROM containers WHERE POL='Ningbo'
--? which shipping line runs latest on average?
/*first*/ SELECT Carrier FROM containers GROUP BY 1 ORDER BY avg("Delay Days") DESC
--? Which factory do we buy the most from?
/*first*/ SELECT Shipper FROM containers GROUP BY 1 ORDER BY sum("Cargo Value USD") DESC
--? What percent of containers arrive late?
/*among*/ SELECT avg(("Delay Days">0)::INT) FROM containers
--? freight per TEU by carrier
SELECT sum("Freight USD")/sum(TEU) FROM containers GROUP BY Carrier
SELECT avg("Freight USD"/TEU) FROM containers GROUP BY Carrier
--? customs hold rate
/*among*/ SELECT avg(("Customs Hold"='Yes')::INT) FROM containers
/*among*/ SELECT avg(("Customs Hold"='Yes')::INT) FROM containers WHERE ATA IS NOT NULL
--? arrivals per month this year
SELECT count(*) FROM containers WHERE year(ATA)=2025 GROUP BY month(ATA)
--? Maersk vs MSC average delay
/*among*/ SELECT avg("Delay Days") FROM containers WHERE Carrier IN ('Maersk','MSC') GROUP BY Carrier
--? Do containers on customs hold cost more in demurrage?
/*among*/ SELECT avg("Demurrage USD") FROM containers GROUP BY "Customs Hold"
/*among*/ SELECT avg("Demurrage USD") FROM containers WHERE ATA IS NOT NULL GROUP BY "Customs Hold"
--? 5 most valuable containers
SELECT "Container No" FROM containers ORDER BY "Cargo Value USD" DESC LIMIT 5
--? Which carrier moved the most TEU?
/*first*/ SELECT Carrier FROM containers GROUP BY 1 ORDER BY sum(TEU) DESC
--? Total demurrage at Felixstowe >> Liverpool?
SELECT sum("Demurrage USD") FROM containers WHERE POD='Liverpool'
--? How many containers arrived last month? >> per carrier
SELECT count(*) FROM containers WHERE ATA>='2025-06-01' GROUP BY Carrier
--? 5 most valuable containers >> their total value
SELECT sum(v) FROM (SELECT "Cargo Value USD" v FROM containers ORDER BY 1 DESC LIMIT 5)
--? How many containers arrived damaged?
--? what did we spend on air freight

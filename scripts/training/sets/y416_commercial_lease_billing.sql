-- today: 2025-12-03
-- weight: 3
-- offers: false
CREATE TABLE Buildings AS FROM (VALUES ('B1','Exchange House','Manchester','Office'),('B2','Canal Works','Leeds','Industrial'),('B3','Kings Arcade','Manchester','Retail'),('B4','Meridian Point','Birmingham','Office'),('B5','Junction Park','Birmingham','Industrial')) t(Bldg_Ref,Building_Name,City,Use_Class);
CREATE TABLE Leases AS SELECT 'LS'||(100+i) AS Lease_Ref, pick(i,'b',['B1','B3','B2','B4','B5']) AS Bldg_Ref, ['Amber','Beacon','Cinder','Dovetail','Everest','Flint','Gable','Halo','Inkwell','Juniper','Kiln','Lantern'][i%12+1]||' '||['Partners','Trading','Studios','Supplies','Digital'][i//12+1] AS Tenant_Name, num(i,'a',90,1400)*10 AS Area_SqFt, round(Area_SqFt*num(i,'r',11,36),-2) AS Annual_Rent, DATE '2017-01-01'+num(i,'s',0,2400)::INT AS Lease_Start, DATE '2026-01-01'+num(i,'e',0,2400)::INT AS Lease_Expiry, CASE WHEN rnd(i,'k')<.4 THEN 'Yes' ELSE 'No' END AS Break_Clause FROM range(0,60) t(i);
CREATE TABLE Charges AS SELECT 'INV'||(20000+row_number() OVER (ORDER BY m,Lease_Ref,j)) AS Invoice_No, Lease_Ref, (DATE '2024-01-01'+to_months(m::INT))::DATE AS Invoice_Date, ['Rent','Service Charge','Insurance'][j] AS Charge_Type, round([Annual_Rent/12,Area_SqFt*(.3+rnd(concat(Lease_Ref,m),'v')*.12),Area_SqFt*.4][j],2) AS Amount_Billed, CASE WHEN rnd(concat(Lease_Ref,m,j),'p')<(CASE WHEN rnd(Lease_Ref,'bad')<.25 THEN CASE WHEN m>18 THEN .6 ELSE .05 END ELSE 0 END) THEN 0 ELSE Amount_Billed END AS Amount_Received, Amount_Billed-Amount_Received AS Outstanding, CASE WHEN Amount_Received>0 THEN Invoice_Date+num(concat(Lease_Ref,m,j),'l',0,28)::INT END AS Date_Paid FROM Leases,range(0,23) t(m),range(1,4) u(j) WHERE j<3 OR m%12=0;
--? How much did we bill last month?
SELECT sum(Amount_Billed) FROM Charges JOIN Leases USING(Lease_Ref) JOIN Buildings USING(Bldg_Ref) WHERE strftime(Invoice_Date,'%Y-%m')='2025-11'
--? How much did we bill last month? >> by charge type
SELECT sum(Amount_Billed) FROM Charges JOIN Leases USING(Lease_Ref) JOIN Buildings USING(Bldg_Ref) WHERE strftime(Invoice_Date,'%Y-%m')='2025-11' GROUP BY Charge_Type
--? Annual rent by building
SELECT sum(Annual_Rent) FROM Leases JOIN Buildings USING(Bldg_Ref) GROUP BY Building_Name
--? How many leases expire in 2026?
SELECT count(*) FROM Leases JOIN Buildings USING(Bldg_Ref) WHERE year(Lease_Expiry)=2026
--? How many leases expire in 2026? >> and 2027?
SELECT count(*) FROM Leases JOIN Buildings USING(Bldg_Ref) WHERE year(Lease_Expiry)=2027
--? total outstanding
SELECT sum(Outstanding) FROM Charges JOIN Leases USING(Lease_Ref) JOIN Buildings USING(Bldg_Ref)
--? Service charge billed in 2024
SELECT sum(Amount_Billed) FROM Charges JOIN Leases USING(Lease_Ref) JOIN Buildings USING(Bldg_Ref) WHERE Charge_Type='Service Charge' AND year(Invoice_Date)=2024
--? How many tenants at Exchange House?
SELECT count(*) FROM Leases JOIN Buildings USING(Bldg_Ref) WHERE Building_Name='Exchange House'
--? When does Flint Trading's lease expire?
SELECT Lease_Expiry FROM Leases JOIN Buildings USING(Bldg_Ref) WHERE Tenant_Name='Flint Trading'
--? Total square footage let in Manchester
SELECT sum(Area_SqFt) FROM Leases JOIN Buildings USING(Bldg_Ref) WHERE City='Manchester'
--? Rent received this year
SELECT sum(Amount_Received) FROM Charges JOIN Leases USING(Lease_Ref) JOIN Buildings USING(Bldg_Ref) WHERE Charge_Type='Rent' AND year(Date_Paid)=2025
--? how many invoices are unpaid
SELECT count(*) FROM Charges JOIN Leases USING(Lease_Ref) JOIN Buildings USING(Bldg_Ref) WHERE Outstanding>0
--? Average annual rent for office leases
SELECT avg(Annual_Rent) FROM Leases JOIN Buildings USING(Bldg_Ref) WHERE Use_Class='Office'
--? Who's in arrears?
SELECT DISTINCT Tenant_Name FROM Charges JOIN Leases USING(Lease_Ref) JOIN Buildings USING(Bldg_Ref) WHERE Outstanding>0
--? How quickly do tenants cough up?
SELECT avg(Date_Paid-Invoice_Date) FROM Charges JOIN Leases USING(Lease_Ref) JOIN Buildings USING(Bldg_Ref)
--? What's our collection rate this year?
/*among*/ SELECT sum(Amount_Received)/sum(Amount_Billed) FROM Charges JOIN Leases USING(Lease_Ref) JOIN Buildings USING(Bldg_Ref) WHERE year(Invoice_Date)=2025
--? Annual rent per square foot by building
SELECT sum(Annual_Rent)/sum(Area_SqFt) FROM Leases JOIN Buildings USING(Bldg_Ref) GROUP BY Building_Name
SELECT avg((Annual_Rent)/nullif(Area_SqFt,0)) FROM Leases JOIN Buildings USING(Bldg_Ref) GROUP BY Building_Name
--? What percent of leases have a break clause?
/*among*/ SELECT count(*) FILTER (WHERE Break_Clause='Yes')/count(*) FROM Leases JOIN Buildings USING(Bldg_Ref)
--? Retail's share of annual rent
/*among*/ SELECT sum(Annual_Rent) FILTER (WHERE Use_Class='Retail')/sum(Annual_Rent) FROM Leases JOIN Buildings USING(Bldg_Ref)
--? Amount received by month this year
SELECT sum(Amount_Received) FROM Charges JOIN Leases USING(Lease_Ref) JOIN Buildings USING(Bldg_Ref) WHERE year(Date_Paid)=2025 GROUP BY date_trunc('month',Date_Paid)
--? Service charge billed Q3 vs Q2
/*among*/ SELECT (SELECT sum(Amount_Billed) FROM Charges JOIN Leases USING(Lease_Ref) JOIN Buildings USING(Bldg_Ref) WHERE Charge_Type='Service Charge' AND (year(Invoice_Date)=2025 AND quarter(Invoice_Date)=3)), (SELECT sum(Amount_Billed) FROM Charges JOIN Leases USING(Lease_Ref) JOIN Buildings USING(Bldg_Ref) WHERE Charge_Type='Service Charge' AND (year(Invoice_Date)=2025 AND quarter(Invoice_Date)=2))
/*among*/ SELECT (SELECT sum(Amount_Billed) FROM Charges JOIN Leases USING(Lease_Ref) JOIN Buildings USING(Bldg_Ref) WHERE Charge_Type='Service Charge' AND (year(Invoice_Date)=2025 AND quarter(Invoice_Date)=3))-(SELECT sum(Amount_Billed) FROM Charges JOIN Leases USING(Lease_Ref) JOIN Buildings USING(Bldg_Ref) WHERE Charge_Type='Service Charge' AND (year(Invoice_Date)=2025 AND quarter(Invoice_Date)=2))
/*among*/ SELECT (SELECT sum(Amount_Billed) FROM Charges JOIN Leases USING(Lease_Ref) JOIN Buildings USING(Bldg_Ref) WHERE Charge_Type='Service Charge' AND (year(Invoice_Date)=2025 AND quarter(Invoice_Date)=3))/(SELECT sum(Amount_Billed) FROM Charges JOIN Leases USING(Lease_Ref) JOIN Buildings USING(Bldg_Ref) WHERE Charge_Type='Service Charge' AND (year(Invoice_Date)=2025 AND quarter(Invoice_Date)=2))-1
--? Is more outstanding in Manchester or Birmingham?
/*among*/ SELECT (SELECT sum(Outstanding) FROM Charges JOIN Leases USING(Lease_Ref) JOIN Buildings USING(Bldg_Ref) WHERE City='Manchester'), (SELECT sum(Outstanding) FROM Charges JOIN Leases USING(Lease_Ref) JOIN Buildings USING(Bldg_Ref) WHERE City='Birmingham')
/*among*/ SELECT (SELECT sum(Outstanding) FROM Charges JOIN Leases USING(Lease_Ref) JOIN Buildings USING(Bldg_Ref) WHERE City='Manchester')-(SELECT sum(Outstanding) FROM Charges JOIN Leases USING(Lease_Ref) JOIN Buildings USING(Bldg_Ref) WHERE City='Birmingham')
/*first*/ SELECT City FROM Charges JOIN Leases USING(Lease_Ref) JOIN Buildings USING(Bldg_Ref) WHERE City<>'Leeds' GROUP BY City ORDER BY sum(Outstanding) DESC NULLS LAST
--? lease expiries by year
SELECT count(*) FROM Leases JOIN Buildings USING(Bldg_Ref) GROUP BY year(Lease_Expiry)
--? Top 5 tenants by annual rent
SELECT Tenant_Name FROM Leases JOIN Buildings USING(Bldg_Ref) ORDER BY Annual_Rent DESC NULLS LAST LIMIT 5
--? Top 5 tenants by annual rent >> by floor area
SELECT Tenant_Name FROM Leases JOIN Buildings USING(Bldg_Ref) ORDER BY Area_SqFt DESC NULLS LAST LIMIT 5
--? Which building has the most outstanding?
/*first*/ SELECT Building_Name FROM Charges JOIN Leases USING(Lease_Ref) JOIN Buildings USING(Bldg_Ref) GROUP BY Building_Name ORDER BY sum(Outstanding) DESC NULLS LAST
--? Whose lease expires first?
/*first*/ SELECT Tenant_Name FROM Leases JOIN Buildings USING(Bldg_Ref) ORDER BY Lease_Expiry ASC NULLS LAST
--? Which tenant owes the most?
/*first*/ SELECT Tenant_Name FROM Charges JOIN Leases USING(Lease_Ref) JOIN Buildings USING(Bldg_Ref) GROUP BY Tenant_Name ORDER BY sum(Outstanding) DESC NULLS LAST
--? What's our vacancy rate?
--? What is Kings Arcade valued at?

-- today: 2025-03-05
-- weight: 3
CREATE TABLE carrier_master AS FROM (VALUES ('RDLN','Redline Transport','Asset',4.1),('BLUF','Bluff Freight','Asset',3.6),('NSTR','Northstar Logistics','Broker',4.4),('PRAI','Prairie Express','Asset',3.9),('SUMT','Summit Haulage','Broker',3.2),('CSTL','Coastal Lines','Asset',4.6)) t(scac,carrier_name,carrier_type,scorecard_rating);
CREATE TABLE loads AS SELECT 'LD'||(440000+i) load_nbr, pick(i,'c',['RDLN','BLUF','NSTR','PRAI','SUMT','CSTL']) scac, pick(i,'o',['Memphis','Columbus','Reno']) orig_dc, ['Dallas','Atlanta','Chicago','Denver','Houston','Seattle','Miami','Newark'][z] dest_city, ['TX','GA','IL','CO','TX','WA','FL','NJ'][z] dest_st, pick(i,'cu',['ValueMart','Greenleaf Grocers','HomeBase','Club Depot','QuickStop']) consignee, pick(i,'m',['TL','LTL','Intermodal']) "mode", DATE '2024-01-02'+num(i,'d',0,416)::INT pickup_dt, num(orig_dc||z,'mi',350,1900) billed_miles, pickup_dt+(1+billed_miles//500)::INT sched_delv_dt, sched_delv_dt+(CASE WHEN rnd(i,'l')<.1+(scac='SUMT')::INT*.18 THEN num(i,'ld',1,3) ELSE 0 END)::INT actual_delv_dt, actual_delv_dt-pickup_dt transit_days, (actual_delv_dt<=sched_delv_dt)::INT otd_flag, CASE WHEN "mode"='LTL' THEN num(i,'w',800,9000) ELSE num(i,'w',18000,44000) END gross_wt_lbs, ceil(gross_wt_lbs/1700)::INT pallet_ct, round(billed_miles*(CASE "mode" WHEN 'TL' THEN 2.3 WHEN 'LTL' THEN .8 ELSE 1.6 END)*(.85+rnd(i,'r')*.3),2) linehaul_usd, round(linehaul_usd*.17,2) fuel_surcharge_usd, CASE WHEN rnd(i,'de')<.15 THEN num(i,'da',1,6)*65 ELSE 0 END detention_usd, round(linehaul_usd+fuel_surcharge_usd+detention_usd,2) total_freight_usd FROM (SELECT i,pick(i,'z',[1,2,3,4,5,6,7,8]) z FROM range(2500) t(i)) ORDER BY pickup_dt;
CREATE TABLE cargo_claims AS SELECT 'CL'||substr(load_nbr,4) claim_nbr, load_nbr, least(actual_delv_dt+2,DATE '2025-03-03') filed_dt, pick(load_nbr,'t',['Damage','Shortage','Theft']) claim_type, num(load_nbr,'a',150,6500) claimed_usd, pick(load_nbr,'s',['Paid','Pending','Denied']) claim_status, CASE WHEN claim_status='Paid' THEN round(claimed_usd*(.6+rnd(load_nbr,'p')*.4),2) ELSE 0 END recovered_usd FROM loads WHERE rnd(load_nbr,'cl')<.06;
--? How many shipments went out last month?
SELECT count(*) FROM loads WHERE pickup_dt>='2025-02-01'
--? freight spend by carrier in 2024
SELECT sum(total_freight_usd) FROM loads WHERE year(pickup_dt)=2024 GROUP BY scac
--? Average transit time to Seattle
SELECT avg(transit_days) FROM loads WHERE dest_city='Seattle'
--? pallets shipped from Reno this year
SELECT sum(pallet_ct) FROM loads WHERE orig_dc='Reno' AND year(pickup_dt)=2025
--? How many claims are pending?
SELECT count(*) FROM cargo_claims WHERE claim_status='Pending'
--? total fuel surcharge in January
SELECT sum(fuel_surcharge_usd) FROM loads WHERE strftime(pickup_dt,'%Y-%m')='2025-01'
--? average weight by mode
SELECT avg(gross_wt_lbs) FROM loads GROUP BY "mode"
--? How many loads went to Texas?
SELECT count(*) FROM loads WHERE dest_st='TX'
--? Which trucking company is least reliable?
/*first*/ SELECT carrier_name FROM loads JOIN carrier_master USING(scac) GROUP BY 1 ORDER BY avg(otd_flag)
--? what have we paid for keeping drivers waiting
SELECT sum(detention_usd) FROM loads
--? How often were we late to ValueMart?
SELECT count(*) FROM loads WHERE consignee='ValueMart' AND otd_flag=0
/*among*/ SELECT 1-avg(otd_flag) FROM loads WHERE consignee='ValueMart'
--? How much money did we get back for broken goods?
SELECT sum(recovered_usd) FROM cargo_claims WHERE claim_type='Damage'
--? on-time rate by warehouse
SELECT avg(otd_flag) FROM loads GROUP BY orig_dc
--? What's our cost per mile?
/*among*/ SELECT sum(total_freight_usd)/sum(billed_miles) FROM loads
/*among*/ SELECT avg(total_freight_usd/billed_miles) FROM loads
--? What share of loads go through brokers?
/*among*/ SELECT avg((carrier_type='Broker')::INT) FROM loads JOIN carrier_master USING(scac)
--? monthly shipping cost in 2024
SELECT sum(total_freight_usd) FROM loads WHERE year(pickup_dt)=2024 GROUP BY month(pickup_dt)
--? Redline vs Bluff average cost per load
/*among*/ SELECT avg(total_freight_usd) FROM loads WHERE scac IN ('RDLN','BLUF') GROUP BY scac
--? Did we ship more loads in Q4 than Q3?
/*among*/ SELECT count(*) FROM loads WHERE quarter(pickup_dt)>=3 GROUP BY quarter(pickup_dt)
--? top 3 destinations by spend
SELECT dest_city FROM loads GROUP BY 1 ORDER BY sum(total_freight_usd) DESC LIMIT 3
SELECT dest_st FROM loads GROUP BY 1 ORDER BY sum(total_freight_usd) DESC LIMIT 3
--? Which carrier has the most claims?
/*first*/ SELECT carrier_name FROM cargo_claims JOIN loads USING(load_nbr) JOIN carrier_master USING(scac) GROUP BY 1 ORDER BY count(*) DESC
--? How many shipments went out last month? >> by customer
SELECT count(*) FROM loads WHERE pickup_dt>='2025-02-01' GROUP BY consignee
--? How many claims are pending? >> how much are they worth?
SELECT sum(claimed_usd) FROM cargo_claims WHERE claim_status='Pending'
--? Average transit time to Seattle >> Miami?
SELECT avg(transit_days) FROM loads WHERE dest_city='Miami'
--? CO2 emissions by carrier
--? Which driver delivered the most loads?

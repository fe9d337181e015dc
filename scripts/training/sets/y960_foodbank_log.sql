-- today: 2025-10-02
-- weight: 3
-- offers: false
CREATE TABLE vouchers AS SELECT 'V'||(50000+i) "Voucher code", DATE '2024-01-01'+num(i,'d',0,638)::INT "Date issued", pick(i,'a',['Citizens Advice','Job Centre','GP Surgery','School','Housing Office']) "Referral agency", pick(i,'c',['Low income','Benefit delay','Debt','Sickness','Homeless']) "Crisis type", pick(i,'w',['Castle','Riverside','Northfield','Abbey']) Ward, pick(i,'n',[1,2,3]) Adults, pick(i,'k',[0,1,2,3]) Children, Adults+Children "Total fed", pick(i,'e',['St Marks','The Hub','Library']) Centre, pick(i,'m',['Pick up','Pick up','Delivery']) Fulfilment, "Total fed"*5+num(i,'g',2,8) "Parcel wt (kg)", if(rnd(i,'f')<.2,49,0) "Fuel top-up (£)", if(rnd(i,'r')<.4,'Yes','No') "First visit" FROM range(2000) t(i);
--? vouchers issued last month
SELECT count(*) FROM vouchers WHERE "Date issued">='2025-09-01'
--? How many people did we feed in 2024?
SELECT sum("Total fed") FROM vouchers WHERE year("Date issued")=2024
--? children by ward
SELECT sum(Children) FROM vouchers GROUP BY Ward
--? average parcel weight
SELECT avg("Parcel wt (kg)") FROM vouchers
--? Fuel top ups total this year
SELECT sum("Fuel top-up (£)") FROM vouchers WHERE year("Date issued")=2025
--? how many deliveries from The Hub
SELECT count(*) FROM vouchers WHERE Centre='The Hub' AND Fulfilment='Delivery'
--? How many referrals came from schools?
SELECT count(*) FROM vouchers WHERE "Referral agency"='School'
--? vouchers per centre
SELECT count(*) FROM vouchers GROUP BY Centre
--? Why do people come to us?
SELECT count(*) FROM vouchers GROUP BY "Crisis type"
SELECT sum("Total fed") FROM vouchers GROUP BY "Crisis type"
--? how much food have we given out this year?
SELECT sum("Parcel wt (kg)") FROM vouchers WHERE year("Date issued")=2025
--? How many kids did we help in August?
SELECT sum(Children) FROM vouchers WHERE strftime("Date issued",'%Y%m')='202508'
--? average household size
SELECT avg("Total fed") FROM vouchers
--? What share are first visits?
/*among*/ SELECT avg(("First visit"='Yes')::INT) FROM vouchers
--? children as a percent of people fed
/*among*/ SELECT sum(Children)/sum("Total fed") FROM vouchers
--? kilos per person
SELECT sum("Parcel wt (kg)")/sum("Total fed") FROM vouchers
SELECT avg("Parcel wt (kg)"/"Total fed") FROM vouchers
--? monthly vouchers this year
SELECT count(*) FROM vouchers WHERE year("Date issued")=2025 GROUP BY month("Date issued")
--? Castle vs Abbey people fed
/*among*/ SELECT sum("Total fed") FROM vouchers WHERE Ward IN('Castle','Abbey') GROUP BY Ward
--? Is debt more common than sickness?
/*among*/ SELECT count(*) FROM vouchers WHERE "Crisis type" IN('Debt','Sickness') GROUP BY "Crisis type"
--? Which agency refers the most?
/*first*/ SELECT "Referral agency" FROM vouchers GROUP BY 1 ORDER BY count(*) DESC
--? top 2 wards for fuel top-ups
SELECT Ward FROM vouchers GROUP BY 1 ORDER BY sum("Fuel top-up (£)") DESC LIMIT 2
--? vouchers issued last month >> by ward
SELECT count(*) FROM vouchers WHERE "Date issued">='2025-09-01' GROUP BY Ward
--? How many people did we feed in 2024? >> adults only
SELECT sum(Adults) FROM vouchers WHERE year("Date issued")=2024
--? How many referrals came from schools? >> and the GP?
SELECT count(*) FROM vouchers WHERE "Referral agency"='GP Surgery'
--? How many pensioners did we feed?
--? volunteer hours last month

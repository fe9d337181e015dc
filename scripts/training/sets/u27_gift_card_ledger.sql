-- today: 2025-03-04
CREATE TABLE _a AS SELECT i, CASE WHEN rnd(i,'x')<0.2 THEN make_date(2023+num(i,'y',0,1),12,num(i,'dd',1,24)) ELSE DATE '2023-01-01'+num(i,'d',0,789)::INT END d, pick(i,'v',[50,25,100,75,150,250]) v, pick(i,'u',[1,1,0,0.4,0.75]) u, d+num(i,'l',3,200)::INT f, CASE WHEN f>DATE '2025-02-28' THEN 0 ELSE round(v*u,2) END r, pick(i,'c',['Website','In Restaurant','Corporate','Third Party']) c FROM range(1,1801) t(i);
CREATE TABLE gift_cards AS SELECT 'GC-'||(410000+i) "Card Number", pick(i,'t',['eGift','Physical']) "Card Type", pick(i,'de',['Classic','Birthday','Thank You','Celebration','Date Night']) "Design", c "Sold Via", CASE WHEN c='Corporate' THEN pick(i,'co',['Alder Legal','Brightpath Dental','Corvus Tech','Delta Realty','Evergreen Auto','Foxglove Media']) END "Company", d "Issue Date", d+540 "Expiry Date", CASE WHEN r>0 THEN f END "First Used", v "Face Value", round(v*CASE c WHEN 'Corporate' THEN 0.1 WHEN 'Third Party' THEN 0.15 ELSE 0 END,2) "Discount", v-"Discount" "Amount Paid", r "Redeemed", v-r "Balance", CASE WHEN r=v THEN 'Fully Redeemed' WHEN d+540<DATE '2025-03-01' THEN 'Expired' ELSE 'Active' END "Status", CASE WHEN r>0 THEN pick(i,'lo',['Harborside','Old Town','Westgate','Airport']) END "Redeemed At", CASE WHEN r>0 THEN f-d END "Days To First Use", CASE WHEN rnd(i,'m')<0.3 THEN pick(i,'ms',['Enjoy dinner on us!','With love, Mom','Thanks for everything','Have a great night']) END "Gift Message" FROM _a ORDER BY d;
--? How many gift cards did we sell last month?
SELECT count(*) FROM gift_cards WHERE "Issue Date">='2025-02-01'
--? face value issued in 2024
SELECT sum("Face Value") FROM gift_cards WHERE year("Issue Date")=2024
--? Cards by status
SELECT count(*) FROM gift_cards GROUP BY Status
--? total redeemed at Old Town
SELECT sum(Redeemed) FROM gift_cards WHERE "Redeemed At"='Old Town'
--? Average value of an eGift card
SELECT avg("Face Value") FROM gift_cards WHERE "Card Type"='eGift'
--? discount given on corporate cards
SELECT sum(Discount) FROM gift_cards WHERE "Sold Via"='Corporate'
--? How many active cards expire in April 2025?
SELECT count(*) FROM gift_cards WHERE Status='Active' AND strftime("Expiry Date",'%Y-%m')='2025-04'
--? What's our outstanding liability?
SELECT sum(Balance) FROM gift_cards WHERE Status='Active'
SELECT sum(Balance) FROM gift_cards
--? how much breakage have we had
SELECT sum(Balance) FROM gift_cards WHERE Status='Expired'
--? How many vouchers have never been touched?
SELECT count(*) FROM gift_cards WHERE Redeemed=0
SELECT count(*) FROM gift_cards WHERE Redeemed=0 AND Status='Active'
--? how long do people sit on them before spending?
SELECT avg("Days To First Use") FROM gift_cards
--? cash brought in online last year
SELECT sum("Amount Paid") FROM gift_cards WHERE "Sold Via"='Website' AND year("Issue Date")=2024
--? What percent of face value has been redeemed?
/*among*/ SELECT sum(Redeemed)/sum("Face Value") FROM gift_cards
--? share of cards that are physical
/*among*/ SELECT avg(("Card Type"='Physical')::INT) FROM gift_cards
--? What share of 2024 cards were sold in December?
/*among*/ SELECT avg((month("Issue Date")=12)::INT) FROM gift_cards WHERE year("Issue Date")=2024
--? cards sold each month in 2024
SELECT count(*) FROM gift_cards WHERE year("Issue Date")=2024 GROUP BY month("Issue Date")
--? How much did amount paid grow from 2023 to 2024?
/*among*/ SELECT sum("Amount Paid") FROM gift_cards WHERE year("Issue Date")<2025 GROUP BY year("Issue Date")
/*among*/ SELECT sum("Amount Paid") FILTER(year("Issue Date")=2024)/sum("Amount Paid") FILTER(year("Issue Date")=2023)-1 FROM gift_cards
/*among*/ SELECT sum("Amount Paid") FILTER(year("Issue Date")=2024)-sum("Amount Paid") FILTER(year("Issue Date")=2023) FROM gift_cards
--? Do Birthday cards outsell Thank You cards?
/*among*/ SELECT count(*) FROM gift_cards WHERE Design IN ('Birthday','Thank You') GROUP BY Design
/*among*/ SELECT sum("Face Value") FROM gift_cards WHERE Design IN ('Birthday','Thank You') GROUP BY Design
/*among*/ SELECT sum("Amount Paid") FROM gift_cards WHERE Design IN ('Birthday','Thank You') GROUP BY Design
--? Which company has spent the most with us?
/*first*/ SELECT Company FROM gift_cards WHERE Company IS NOT NULL GROUP BY 1 ORDER BY sum("Amount Paid") DESC
--? least popular design
/*first*/ SELECT Design FROM gift_cards GROUP BY 1 ORDER BY count(*)
--? How many gift cards did we sell last month? >> what were they worth?
SELECT sum("Face Value") FROM gift_cards WHERE "Issue Date">='2025-02-01'
SELECT sum("Amount Paid") FROM gift_cards WHERE "Issue Date">='2025-02-01'
--? face value issued in 2024 >> by channel
SELECT sum("Face Value") FROM gift_cards WHERE year("Issue Date")=2024 GROUP BY "Sold Via"
--? total redeemed at Old Town >> airport?
SELECT sum(Redeemed) FROM gift_cards WHERE "Redeemed At"='Airport'
--? How many cards were reported stolen?
--? what did printing the cards cost us

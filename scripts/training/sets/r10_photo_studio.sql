-- today: 2025-05-05
CREATE TABLE bookings AS SELECT 'BK'||(300+i) "Booking ID", ['Anna','Brett','Carla','Diego','Erin','Farah','Greg','Hana','Ivan','Jill','Kofi','Lena','Matt','Nora','Omar','Pia','Ross','Sara','Theo','Uma'][1+i%20]||' '||['Abbot','Baker','Cruz','Diaz','Ellis','Fong','Grant','Hale','Ito','James','Klein','Lopez','Meyer','Novak','Ortiz','Park','Reyes','Stone','Tran','Vogel','Wu'][1+i//20] Client, pick(i,'t',['Family','Wedding','Headshots','Newborn','Corporate Event']) "Shoot Type", pick(i,'p',['Standard','Basic','Premium']) Package, DATE '2023-01-05'+(i*2)::INT "Booked Date", "Booked Date"+if("Shoot Type"='Wedding',num(i,'l',90,300),num(i,'l',7,60))::INT "Shoot Date", pick(i,'ph',['Claire','Andre','Yuki']) Photographer, pick(i,'s',['Instagram','Referral','Google','The Knot','Repeat client']) "Lead Source", CASE WHEN rnd(i,'c')<.07 THEN 'Cancelled' WHEN "Shoot Date">='2025-05-05' THEN 'Upcoming' ELSE 'Completed' END Status, (CASE "Shoot Type" WHEN 'Wedding' THEN 3000 WHEN 'Corporate Event' THEN 1200 WHEN 'Headshots' THEN 260 ELSE 480 END*CASE Package WHEN 'Basic' THEN .75 WHEN 'Premium' THEN 1.5 ELSE 1 END)::INT "Package Price", if(rnd(i,'tr')<.35,num(i,'tf',25,240),0) "Travel Fee", "Package Price"+"Travel Fee" "Contract Total", CASE WHEN Status='Completed' AND "Shoot Date"+num(i,'g',5,45)::INT<'2025-05-05' THEN "Shoot Date"+num(i,'g',5,45)::INT END "Gallery Sent", CASE WHEN "Gallery Sent" IS NOT NULL THEN num(i,'n',20,80)*if("Shoot Type"='Wedding',9,1) END "Images Delivered" FROM range(1,420) t(i);
CREATE TABLE payments AS SELECT 'P'||(1000+row_number() OVER (ORDER BY d,b)) "Payment Ref", b "Booking ID", d "Paid On", k "Payment Type", a Amount, pick(b||k,'m',['Card','Zelle','Check','Cash']) "Method", if("Method"='Card',round(a*.029+.3,2),0) "Processing Fee" FROM (SELECT "Booking ID" b,"Booked Date" d,'Deposit' k,round("Contract Total"*.3,2) a FROM bookings UNION ALL SELECT "Booking ID","Shoot Date",'Balance',round("Contract Total"*.7,2) FROM bookings WHERE Status='Completed' AND rnd("Booking ID",'u')<.94 UNION ALL SELECT "Booking ID","Gallery Sent",'Prints',num("Booking ID",'pa',40,450) FROM bookings WHERE "Gallery Sent" IS NOT NULL AND rnd("Booking ID",'pr')<.3);
--? how many weddings are coming up
SELECT count(*) FROM bookings WHERE "Shoot Type"='Wedding' AND Status='Upcoming'
--? money received in 2024
SELECT sum(Amount) FROM payments WHERE year("Paid On")=2024
--? bookings by lead source
SELECT count(*) FROM bookings GROUP BY "Lead Source"
SELECT count(*) FROM bookings WHERE Status<>'Cancelled' GROUP BY "Lead Source"
--? when is Erin Fong's shoot
SELECT "Shoot Date" FROM bookings WHERE Client='Erin Fong'
--? average wedding contract
SELECT avg("Contract Total") FROM bookings WHERE "Shoot Type"='Wedding'
SELECT avg("Contract Total") FROM bookings WHERE "Shoot Type"='Wedding' AND Status<>'Cancelled'
--? total print sales
SELECT sum(Amount) FROM payments WHERE "Payment Type"='Prints'
--? which photographer has completed the most shoots
/*first*/ SELECT Photographer FROM bookings WHERE Status='Completed' GROUP BY 1 ORDER BY count(*) DESC
--? processing fees this year
SELECT sum("Processing Fee") FROM payments WHERE year("Paid On")=2025
--? how much has Kofi Cruz paid
SELECT sum(Amount) FROM payments JOIN bookings USING("Booking ID") WHERE Client='Kofi Cruz'
--? payments received by shoot type
SELECT sum(Amount) FROM payments JOIN bookings USING("Booking ID") GROUP BY "Shoot Type"
--? deposits taken on cancelled bookings
SELECT sum(Amount) FROM payments JOIN bookings USING("Booking ID") WHERE Status='Cancelled' AND "Payment Type"='Deposit'
--? how many photos has Yuki delivered
SELECT sum("Images Delivered") FROM bookings WHERE Photographer='Yuki'
--? highest travel fee
SELECT max("Travel Fee") FROM bookings
--? number of newborn shoots in 2024
SELECT count(*) FROM bookings WHERE "Shoot Type"='Newborn' AND year("Shoot Date")=2024
SELECT count(*) FROM bookings WHERE "Shoot Type"='Newborn' AND year("Shoot Date")=2024 AND Status<>'Cancelled'
--? cancellation rate by shoot type
SELECT avg((Status='Cancelled')::INT) FROM bookings GROUP BY "Shoot Type"
--? what percent of clients pick premium
/*among*/ SELECT avg((Package='Premium')::INT) FROM bookings
--? instagram vs referral contract value
/*among*/ SELECT sum("Contract Total") FROM bookings WHERE "Lead Source" IN ('Instagram','Referral') GROUP BY "Lead Source"
/*among*/ SELECT avg("Contract Total") FROM bookings WHERE "Lead Source" IN ('Instagram','Referral') GROUP BY "Lead Source"
/*among*/ SELECT sum("Contract Total") FROM bookings WHERE "Lead Source" IN ('Instagram','Referral') AND Status<>'Cancelled' GROUP BY "Lead Source"
--? by what percent did payments received grow from 2023 to 2024
/*among*/ SELECT sum(Amount) FILTER(year("Paid On")=2024)/sum(Amount) FILTER(year("Paid On")=2023)-1 FROM payments
--? payments by quarter
SELECT sum(Amount) FROM payments GROUP BY date_trunc('quarter',"Paid On")
--? images per shoot for each photographer
SELECT avg("Images Delivered") FROM bookings GROUP BY Photographer
--? average turnaround from shoot to gallery
SELECT avg("Gallery Sent"-"Shoot Date") FROM bookings
--? how many completed shoots have no balance payment
SELECT count(*) FROM bookings WHERE Status='Completed' AND "Booking ID" NOT IN (SELECT "Booking ID" FROM payments WHERE "Payment Type"='Balance')
--? how many shoots fall on a saturday
SELECT count(*) FROM bookings WHERE isodow("Shoot Date")=6
SELECT count(*) FROM bookings WHERE isodow("Shoot Date")=6 AND Status<>'Cancelled'
--? How many weddings were booked more than 200 days in advance?
SELECT count(*) FROM bookings WHERE "Shoot Type"='Wedding' AND "Shoot Date"-"Booked Date">200
--? money received in 2024 >> by method
SELECT sum(Amount) FROM payments WHERE year("Paid On")=2024 GROUP BY "Method"
--? how many weddings are coming up >> what are they worth
SELECT sum("Contract Total") FROM bookings WHERE "Shoot Type"='Wedding' AND Status='Upcoming'
--? total print sales >> from Claire's shoots
SELECT sum(Amount) FROM payments JOIN bookings USING("Booking ID") WHERE "Payment Type"='Prints' AND Photographer='Claire'
--? most booked wedding venue
--? hours spent editing last month
--? what percent of inquiries turn into bookings
